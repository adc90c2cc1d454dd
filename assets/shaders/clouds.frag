precision mediump float;
uniform sampler2D clouds;
uniform vec3 haze;
varying vec2 spot;
varying float opacity, mist;

// Colours are premultiplied by their alpha.
void main() {
  vec4 cloud = texture2D(clouds, spot);
  gl_FragColor = vec4(mix(cloud.rgb, haze * cloud.a, mist), cloud.a) * opacity;
}
