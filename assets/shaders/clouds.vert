// Six vertices a cloud, from the farthest to the nearest, so that nothing needs sorting.
// A cloud's place comes from its number and the seed. The screen is 2 units high at depth 1.
attribute float vertex;
uniform float seed, flown, count, aspect, spread;
varying vec2 spot;
varying float opacity, mist;

const float NEAR = 0.6, FAR = 9.0;

float chance(float number, float salt) {
  vec3 mixed = fract(vec3(number, seed, salt) * vec3(0.1031, 1.0, 0.0973));
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z);
}

void main() {
  float slot = floor((vertex + 0.5) / 6.0), turn = vertex - slot * 6.0;
  vec2 corner = vec2(mod(turn, 2.0), float(turn > 1.5 && abs(turn - 3.0) > 0.5));

  float passed = flown * count / (FAR - NEAR);
  float number = mod(floor(passed) - slot, 4096.0);
  float depth = mix(FAR, NEAR, (slot + fract(passed)) / count);

  // Steps of the golden ratio leave no large gaps.
  float across = fract(number * 0.618034 + chance(0.0, 1.0) + chance(number, 2.0) * 0.1) * 2.0 - 1.0;
  // A few thin clouds pass overhead, too faint to hide a headline.
  float high = step(0.9, chance(number, 3.0));
  float level = mix(-0.85 - 0.9 * chance(number, 4.0), 0.1 + 2.2 * chance(number, 4.0), high);
  float size = mix(0.95, 1.6, chance(number, 5.0));
  vec2 place = vec2(across * spread, level) + (corner - 0.5) * vec2(2.0, 1.0) * size;

  // The flight weaves, and banks into its turns.
  place.x -= 0.5 * sin(flown * 0.3);
  place.y += 0.04 * sin(flown * 0.3) * place.x;
  gl_Position = vec4(place.x / aspect / depth, place.y / depth, 0.0, 1.0);

  float shape = floor(chance(number, 6.0) * 4.0);
  spot = (vec2(corner.x, 1.0 - corner.y) + vec2(mod(shape, 2.0), floor(shape / 2.0))) / 2.0;
  opacity = min(1.0, (FAR - depth) / 2.0) * smoothstep(NEAR, 1.1 + high, depth) * (1.0 - 0.76 * high);
  mist = 0.8 * depth * depth / (FAR * FAR);
}
