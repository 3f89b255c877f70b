#pragma once

#include "engine/content/looks/looks.h"

#include <QMultiHash>
#include <QStringList>

namespace bw::editor {

// Finds the file that a missing asset is waiting for, by name and in any letter case.
class AssetMatcher {
public:
    explicit AssetMatcher(const QStringList& paths);

    // The best matches: by whole file name, then by name without suffix, then by the asset's key or name. More than one
    // result means that the match is ambiguous.
    QStringList filesFor(const content::Asset& asset) const;

private:
    QMultiHash<QString, QString> m_byStem;
};

} // namespace bw::editor
