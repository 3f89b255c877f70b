#pragma once

#include <atomic>

namespace bw::platform {

// From now on, Ctrl+C, `kill` and a closing terminal call `cleanUp` on a thread of its own, and then end the program as
// they would have. Call it once.
void onStopRequest(void (*cleanUp)());

// While a flag is given, the first stop request only sets it, so that long work can report what it has. Null ends that.
void cancelOnStopRequest(std::atomic<bool>* cancelled);
// If a stop request was put off in that way, carries it out now, and does not return.
void stopIfRequested();

// Makes a write past the user's limit on file size fail with an error, as on a full disk, and not end the program.
void reportFileSizeLimitAsError();

// Qt applies the user's locale when it starts. This undoes that for the C library's numbers, which JSON depends on.
void useDecimalPoint();

// Makes the standard streams carry UTF-8 with plain line feeds, as they do on Linux. A Windows program with a window
// and no console of its own writes to the console that it was started from. Call it first.
void setUpConsole();

bool isErrorOutputATerminal();
bool isInputATerminal();
// False if a Windows program was started from the desktop.
bool hasErrorOutput();

} // namespace bw::platform
