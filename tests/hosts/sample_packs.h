#pragma once

#include "tests/cli/shell.h"

namespace bw::testing {

// The path of each sample's pack, exported once for the whole program.
inline const QStringList& samplePacks()
{
    static const Shell shell;
    static const QStringList packs = [] {
        QStringList paths;
        for (const QFileInfo& sample :
             QDir(BATTLEWRIGHT_SOURCE_DIR "/projects").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            paths << shell.path(sample.fileName() + ".battlepack");
            if (shell.run(QString("export \"%1\" -o \"%2\"").arg(sample.filePath(), paths.last())).status != 0)
                qFatal("Could not export the sample %s", qPrintable(sample.fileName()));
        }
        return paths;
    }();
    return packs;
}

} // namespace bw::testing
