#pragma once

#include "app/editor/find/finder.h"
#include "app/editor/find/record_tags.h"
#include "app/editor/find/removal.h"
#include "app/editor/find/unused_records.h"

namespace bw::editor {

// The tools for getting about a large project and keeping it tidy.
class Finding : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(bw::editor::Trail* trail READ trail CONSTANT)
    Q_PROPERTY(bw::editor::Finder* finder READ finder CONSTANT)
    Q_PROPERTY(bw::editor::RecordTags* tags READ tags CONSTANT)
    Q_PROPERTY(bw::editor::Removal* removal READ removal CONSTANT)
    Q_PROPERTY(bw::editor::UnusedRecords* unused READ unused CONSTANT)

public:
    Finding(Project& project, Selection& selection)
        : m_trail(project, selection)
        , m_finder(project, selection, m_trail)
        , m_tags(project, selection)
        , m_removal(project, selection)
        , m_unused(project, selection)
    {
    }

    Trail* trail() { return &m_trail; }
    Finder* finder() { return &m_finder; }
    RecordTags* tags() { return &m_tags; }
    Removal* removal() { return &m_removal; }
    UnusedRecords* unused() { return &m_unused; }

private:
    Trail m_trail;
    Finder m_finder;
    RecordTags m_tags;
    Removal m_removal;
    UnusedRecords m_unused;
};

} // namespace bw::editor
