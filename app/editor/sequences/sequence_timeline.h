#pragma once

#include "app/editor/form/form.h"
#include "engine/content/looks/sequence.h"

#include <QPointer>

namespace bw::editor {

// The lanes of the selected sequence, or of the selected skill's, and the edits that are made on them.
class SequenceTimeline : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bw::editor::Form* form READ form WRITE setForm NOTIFY changed)
    Q_PROPERTY(bool hasSequence READ hasSequence NOTIFY changed)
    // "Shared by 3 skills", or blank.
    Q_PROPERTY(QString sharing READ sharing NOTIFY changed)
    // Each is {label, row, rows}.
    Q_PROPERTY(QVariantList lanes MEMBER m_lanes NOTIFY changed)
    // Each is {label, row, start, frames, isHit, stretches, landsAt}. A hit lands late if it waits for a projectile.
    Q_PROPERTY(QVariantList clips MEMBER m_clips NOTIFY changed)
    Q_PROPERTY(int rowCount MEMBER m_rowCount NOTIFY changed)
    Q_PROPERTY(int length MEMBER m_length NOTIFY changed)
    Q_PROPERTY(int frame READ frame WRITE setFrame NOTIFY frameChanged)
    // -1 for none.
    Q_PROPERTY(int selected READ selected NOTIFY selectionChanged)
    // Null on a skill's page, whose form does not hold the clips.
    Q_PROPERTY(bw::editor::StructNode* selectedNode READ selectedNode NOTIFY selectionChanged)

public:
    using QObject::QObject;

    Form* form() const { return m_form; }
    void setForm(Form* form);
    const std::shared_ptr<const content::Sequence>& sequence() const { return m_sequence; }
    bool hasSequence() const { return m_sequence != nullptr; }
    QString sharing() const;
    int frame() const { return m_frame; }
    void setFrame(int frame);
    int selected() const { return m_selected; }
    StructNode* selectedNode() const;

    // Also brings the playhead to where the clip can be seen.
    Q_INVOKABLE void select(int clip);
    // The types of clip that a lane takes, as a picker's options. -1 is any lane.
    Q_INVOKABLE QVariantList options(int lane) const;
    // It starts at the playhead.
    Q_INVOKABLE void add(const QString& type, int lane);
    Q_INVOKABLE void remove(int clip);
    // Shows the clip's fields, on its sequence's own page.
    Q_INVOKABLE void reveal(int clip);

    // The changes between these two are one undo step.
    Q_INVOKABLE void beginGesture();
    Q_INVOKABLE void endGesture() { m_mergeId = 0; }
    // Each number is kept within its field's range.
    Q_INVOKABLE void change(int clip, const QVariantMap& numbers);
    double number(int clip, const std::string& field) const;

signals:
    void changed();
    void frameChanged();
    void selectionChanged();

private:
    void refresh();
    void follow(const schema::Path& pathInRecord);
    bool holds(int clip) const { return m_sequence && clip >= 0 && clip < std::ssize(m_sequence->clips); }
    schema::Path clipsPath() const { return {"sequences", m_sequence->key, "clips"}; }
    // The frame at which the clip's effect is plainest.
    int bestFrameOf(int clip) const;

    QPointer<Form> m_form;
    std::shared_ptr<const content::Sequence> m_sequence;
    QVariantList m_lanes;
    QVariantList m_clips;
    int m_rowCount = 0;
    int m_length = 0;
    int m_frame = 0;
    int m_selected = -1;
    int m_mergeId = 0;
};

} // namespace bw::editor
