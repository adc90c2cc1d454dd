// The till's scanners. Without this file, its page still works by typing.
(() => {
  const MOST_CHARACTERS = 60000; // of a frame, so that a request stays under the backend's limit
  const LONGEST_SIDE = 1080;
  const BETWEEN_FRAMES = 200, GIVE_UP = 45000, ANSWER_WITHIN = 8000;
  const [field, button, viewer, trouble] = ["typed", "camera", "viewer", "camera-trouble"].map((id) =>
    document.getElementById(id),
  );
  const video = viewer.querySelector("video"), canvas = document.createElement("canvas");
  let current = null; // the scan that is under way

  // A hand scanner types wherever the focus is, and its Enter must never press Redeem or Undo.
  addEventListener("keydown", (event) => {
    const isText = event.key.length === 1 && event.key !== " " && !event.ctrlKey && !event.metaKey;
    if (isText && event.target !== field) ready();
  });
  // A phone's keyboard would cover the answer.
  if (!matchMedia("(pointer: coarse)").matches) ready();

  button.hidden = false;
  button.addEventListener("click", start);
  viewer.querySelector("button").addEventListener("click", () => stop());
  addEventListener("pagehide", () => stop());
  document.addEventListener("visibilitychange", () => document.hidden && stop());

  function ready() {
    field.focus();
    field.select();
  }

  async function start() {
    if (current) return;
    if (!navigator.mediaDevices) return stop(isSecureContext ? "missing" : "insecure");
    const scan = (current = {});
    tell();
    try {
      const wish = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } };
      scan.stream = await navigator.mediaDevices.getUserMedia({ video: wish });
      if (current !== scan) return release(scan);
      video.srcObject = scan.stream;
      viewer.hidden = false;
      viewer.querySelector("button").focus();
      await video.play();
    } catch (error) {
      return current === scan && stop(error.name === "NotAllowedError" ? "refused" : "missing");
    }
    watch(scan);
  }

  async function watch(scan) {
    const began = Date.now();
    for (let failures = 0; current === scan; ) {
      if (Date.now() - began > GIVE_UP) return stop("nothing");
      try {
        const text = video.videoWidth && (await read(frame()));
        failures = 0;
        if (text && current === scan) return found(text);
      } catch (error) {
        if (++failures === 3 && current === scan) return stop("offline");
      }
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES));
    }
  }

  // What the viewer shows of the picture, in the best quality that fits.
  function frame() {
    const zoom = Math.max(video.clientWidth / video.videoWidth, video.clientHeight / video.videoHeight);
    const width = video.clientWidth / zoom, height = video.clientHeight / zoom;
    const seen = [(video.videoWidth - width) / 2, (video.videoHeight - height) / 2, width, height];
    for (let scale = Math.min(1, LONGEST_SIDE / Math.max(width, height)); ; scale *= 0.8) {
      canvas.width = width * scale;
      canvas.height = height * scale;
      canvas.getContext("2d").drawImage(video, ...seen, 0, 0, canvas.width, canvas.height);
      for (const quality of [0.6, 0.3]) {
        const text = canvas.toDataURL("image/jpeg", quality).split(",")[1];
        if (text.length <= MOST_CHARACTERS) return text.replace(/\+/g, "-").replace(/\//g, "_");
      }
    }
  }

  async function read(frame) {
    const limit = new AbortController();
    setTimeout(() => limit.abort(), ANSWER_WITHIN);
    const body = new URLSearchParams({ csrf: field.form.elements.csrf.value, frame });
    const answer = await fetch("scan", { method: "POST", body, signal: limit.signal });
    if (answer.redirected || answer.status === 403) {
      // The session has ended, or another has begun in this browser.
      stop();
      return location.assign("wins");
    }
    if (!answer.ok) throw new Error(answer.statusText);
    return (await answer.json()).text;
  }

  function found(text) {
    stop();
    if (navigator.vibrate) navigator.vibrate(60);
    field.value = text;
    field.form.submit();
  }

  function stop(why) {
    if (current) release(current);
    if (viewer.contains(document.activeElement)) button.focus();
    current = video.srcObject = null;
    viewer.hidden = true;
    tell(why);
  }

  function release(scan) {
    if (scan.stream) scan.stream.getTracks().forEach((track) => track.stop());
  }

  function tell(why) {
    trouble.textContent = why ? trouble.dataset[why] : "";
    trouble.hidden = !why;
  }
})();
