#pragma once

#include "app/editor/core/background_job.h"
#include "app/editor/core/selection.h"
#include "app/editor/find/text_changes.h"

#include <QAbstractListModel>

#include <set>

namespace bw::editor {

// Find and replace across the project, with a row for each occurrence. It searches off the UI thread.
class Replacer : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(bool searching READ isSearching NOTIFY statusChanged)
    Q_PROPERTY(int ticked READ ticked NOTIFY statusChanged)
    // How many of the rows can be ticked.
    Q_PROPERTY(int possible READ possible NOTIFY statusChanged)
    Q_PROPERTY(QString status READ status NOTIFY statusChanged)

public:
    Replacer(Project& project, Selection& selection);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    bool isSearching() const { return m_job.running(); }
    int ticked() const;
    int possible() const;
    QString status() const;

    // What was unticked stays so until another text is looked for.
    Q_INVOKABLE void search(const QString& find, const QString& replacement, bool matchesCase, bool wholeWords);
    // Stops following the project's edits, until the next search.
    Q_INVOKABLE void rest();
    Q_INVOKABLE void toggle(int row);
    Q_INVOKABLE void tickAll(bool ticks);
    Q_INVOKABLE void reveal(int row);
    // Makes the ticked changes, as one undo step.
    Q_INVOKABLE void replace();

signals:
    void statusChanged();

private:
    enum Role { Place = Qt::UserRole, Before, Found, Replacement, After, Ticked, Refusal };

    void start();
    void show(std::vector<TextChange> changes, const TextReplacement& wanted);
    void tick(TextChange& change, bool ticks);

    Project& m_project;
    Selection& m_selection;
    TextReplacement m_wanted;
    TextReplacement m_shown; // What the rows were found for.
    std::vector<TextChange> m_changes;
    std::set<std::pair<schema::Path, qsizetype>> m_unticked;
    bool m_isFollowing = false;
    BackgroundJob m_job;
};

} // namespace bw::editor
