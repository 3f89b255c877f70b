#pragma once

#include <QStringList>

namespace bw::extract {

// The English that some C++ builds, with %1, %2… for what fmt::format or + fills in.
QStringList messagesIn(const QString& source);

// The literals that name fields in braces: "Drops {equipment}".
QStringList sentencesIn(const QString& source);

} // namespace bw::extract
