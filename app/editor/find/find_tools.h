#pragma once

#include "app/editor/find/finder.h"
#include "app/editor/find/record_tags.h"
#include "app/editor/find/removal.h"
#include "app/editor/find/replacer.h"
#include "app/editor/find/unused_records.h"

namespace bw::editor {

// The tools for navigating a large project and keeping it tidy.
class FindTools : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(bw::editor::NavigationHistory* history READ history CONSTANT)
    Q_PROPERTY(bw::editor::Finder* finder READ finder CONSTANT)
    Q_PROPERTY(bw::editor::RecordTags* tags READ tags CONSTANT)
    Q_PROPERTY(bw::editor::Removal* removal READ removal CONSTANT)
    Q_PROPERTY(bw::editor::Replacer* replacer READ replacer CONSTANT)
    Q_PROPERTY(bw::editor::UnusedRecords* unused READ unused CONSTANT)

public:
    FindTools(Project& project, Selection& selection)
        : m_history(project, selection)
        , m_finder(project, selection, m_history)
        , m_tags(project, selection)
        , m_removal(project, selection)
        , m_replacer(project, selection)
        , m_unused(project, selection)
    {
    }

    NavigationHistory* history() { return &m_history; }
    Finder* finder() { return &m_finder; }
    RecordTags* tags() { return &m_tags; }
    Removal* removal() { return &m_removal; }
    Replacer* replacer() { return &m_replacer; }
    UnusedRecords* unused() { return &m_unused; }

private:
    NavigationHistory m_history;
    Finder m_finder;
    RecordTags m_tags;
    Removal m_removal;
    Replacer m_replacer;
    UnusedRecords m_unused;
};

} // namespace bw::editor
