// Gives the module its one method. Emscripten pastes this into engine.js, where the other names are defined.
/* global Module, _respond, _free, stringToNewUTF8, UTF8ToString */
Module.respond = (request, maxBytes = 2 ** 30) => {
  const text = stringToNewUTF8(request);
  try {
    return UTF8ToString(_respond(text, maxBytes));
  } finally {
    _free(text);
  }
};
