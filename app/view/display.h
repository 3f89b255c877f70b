#pragma once

#include <QtGlobal>

namespace bw::view {

#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
constexpr bool alwaysHasDisplay = true;
#else
constexpr bool alwaysHasDisplay = false;
#endif

// Check this before making a QApplication, which aborts if there is no display.
inline bool hasDisplay()
{
    return alwaysHasDisplay || !qEnvironmentVariableIsEmpty("DISPLAY")
        || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

// Has Qt read fonts with FreeType on Windows too, so that a text that fits on one system fits on the other. Call it
// before making the application.
inline void useSameFontEngine()
{
#ifdef Q_OS_WIN
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
#endif
}

} // namespace bw::view
