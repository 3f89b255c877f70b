#pragma once

#include "app/document/gesture.h"

#include <QString>

namespace bw::document {

// The steps that can be undone and redone.
class History {
public:
    struct Step {
        QString label;
        std::vector<content::Edit> edits; // Those that take the step the other way.
    };

    void record(const QString& label, const content::Content& before, const Gesture& gesture, int mergeId);

    // Null if there is none.
    const Step* nextUndo() const { return m_done.empty() ? nullptr : &m_done.back(); }
    const Step* nextRedo() const { return m_undone.empty() ? nullptr : &m_undone.back(); }
    // `gesture` is what the next step's edits did.
    void undone(const Gesture& gesture) { transfer(m_done, m_undone, gesture); }
    void redone(const Gesture& gesture) { transfer(m_undone, m_done, gesture); }

private:
    struct Merge {
        int id = 0;
        content::Content start;
    };

    void transfer(std::vector<Step>& from, std::vector<Step>& to, const Gesture& gesture);

    std::vector<Step> m_done;
    std::vector<Step> m_undone;
    std::optional<Merge> m_merge; // While the last step may still grow.
};

} // namespace bw::document
