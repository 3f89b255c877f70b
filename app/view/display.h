#pragma once

#include <QtGlobal>

namespace bw::view {

// Ask before making a QApplication, which aborts where there is none.
inline bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
        || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

} // namespace bw::view
