#pragma once

#include "engine/content/edit.h"

#include <QRandomGenerator>

#include <set>

namespace bw::testing {

// Edits an imported project at random, in the editor's own terms, and only in ways that RPG Maker has a place for.
class DesignerEdits {
public:
    // How many edits of each sort were made.
    std::map<std::string, int> counts;
    // The edited fields, each as its kind, its record's key and its own key.
    std::set<schema::Path> fields;

    DesignerEdits(content::Content& project, quint32 seed);

    // Tries each sort of edit once.
    void makeRound();
    static std::size_t sortCount();

private:
    class Editor;

    content::Content& m_project;
    QRandomGenerator m_random;
};

} // namespace bw::testing
