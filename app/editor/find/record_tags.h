#pragma once

#include "app/editor/core/selection.h"

#include <set>

namespace bw::editor {

// Puts tags on the selected records, and takes them off.
class RecordTags : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")

public:
    RecordTags(Project& project, Selection& selection);

    // Picker options that add or take off each of the kind's tags, with the records' own first. `typed` is offered as
    // a new tag if it does not exist.
    Q_INVOKABLE QVariantList options(const QString& typed) const;
    Q_INVOKABLE void choose(const QString& optionKey);

private:
    bool inheritsFromAny(const content::RecordId& id, const std::set<content::RecordId>& others) const;
    QStringList held(const content::RecordId& id) const;

    Project& m_project;
    Selection& m_selection;
};

} // namespace bw::editor
