// In WeChat the result page borrows this address, so a reload or Back brings its owner here.
// Only their history holds the game's address; a friend's holds nothing.
if (/^funfair:http/.test(history.state)) location.replace(history.state.slice("funfair:".length));
