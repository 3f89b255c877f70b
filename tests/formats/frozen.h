#pragma once

#include "tests/cli/shell.h"

#include <filesystem>

namespace bw::testing {

inline QString frozenPath(const QString& name = {})
{
    return QStringLiteral(BATTLEWRIGHT_SOURCE_DIR "/tests/formats/1/") + name;
}

inline QJsonObject jsonObjectIn(const QString& path)
{
    return QJsonDocument::fromJson(bytesOf(path)).object();
}

// A shell whose folder holds a copy of format 1's files, since opening one may migrate it.
class FrozenShell : public Shell {
public:
    FrozenShell()
    {
        std::filesystem::copy(QFile::encodeName(frozenPath()).toStdString(), QFile::encodeName(path()).toStdString(),
                              std::filesystem::copy_options::recursive);
    }
};

} // namespace bw::testing
