// In WeChat the result page borrows this address, so a reload or Back brings its owner here.
// Only their history holds the game's address; a friend's holds nothing.
if (history.state && history.state.game) {
  history.replaceState(history.state, "", history.state.game);
  location.reload();
}
// A personal link's code goes on to the game.
if (location.search.includes("invite=")) addEventListener("DOMContentLoaded", () => (document.querySelector("a.button").search = location.search));
