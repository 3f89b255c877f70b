#pragma once

#include "app/editor/core/project.h"

#include <QVariantList>

namespace bw::editor {

// How far `Selection::reveal` goes once the place is in view.
enum class Reveal {
    Focus, // Focuses the control on the page, and opens nothing.
    Enter, // Also opens the panel of a selector or a condition.
    Ask, // Also opens the picker there.
};

// Which kind and which record the window shows. It follows renames, and stays valid when the record is deleted.
class Selection : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(QVariantList kinds READ kinds CONSTANT)
    Q_PROPERTY(QVariantMap counts READ counts NOTIFY countsChanged)
    Q_PROPERTY(QVariantMap kind READ kindDescription NOTIFY selected)
    // What a command acts on: "enemy", or "3 enemies".
    Q_PROPERTY(QString noun READ noun NOTIFY rangeChanged)
    Q_PROPERTY(int count READ count NOTIFY rangeChanged)

public:
    explicit Selection(Project& project);

    // The key is blank if the kind has no records.
    const content::RecordId& record() const { return m_record; }
    bool hasRecord() const { return !m_record.key.empty(); }
    // What a command acts on: the record on show, and any that are selected with it in the list or the table.
    std::vector<content::RecordId> records() const;
    int count() const { return static_cast<int>(records().size()); }
    QString noun() const;
    // "Slime", or "3 enemies".
    QString title() const;
    QVariantList kinds() const;
    QVariantMap counts() const;
    QVariantMap kindDescription() const;

    // The most recently selected record of that kind, or else the first.
    content::RecordId lastOf(content::Kind kind) const;

    void select(content::RecordId record);
    // Selects these records, and shows one of them.
    void selectSeveral(const std::vector<content::RecordId>& records, const content::RecordId& shown);
    // For the table, which keeps its own range of rows.
    void setRange(std::vector<content::RecordId> records);
    // Shows as much of the path as exists.
    void reveal(schema::Path path, Reveal how = Reveal::Enter);
    // Goes back to the record of that kind that was last selected.
    Q_INVOKABLE void showKind(const QString& kindKey);

signals:
    void selected();
    void rangeChanged();
    void severalSelected(const std::vector<bw::content::RecordId>& records);
    void countsChanged();
    void revealWanted(const bw::schema::Path& withinRecord, bw::editor::Reveal how);

private:
    void follow(const document::Change& change);
    void settleOn(content::RecordId record);
    content::RecordId nearest(content::Kind kind, int index) const;

    Project& m_project;
    content::RecordId m_record{content::Kind::Troop, {}};
    std::vector<content::RecordId> m_range;
    int m_index = 0;
    std::array<std::string, content::kindCount> m_lastKeys;
};

} // namespace bw::editor
