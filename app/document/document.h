#pragma once

#include "app/document/history.h"
#include "app/document/problem_index.h"
#include "app/document/store.h"
#include "engine/content/edit.h"
#include "engine/content/references.h"

#include <QObject>

namespace bw::document {

// The open project. A gesture is one undo step, one `changed` signal and one commit.
class Document : public QObject {
    Q_OBJECT

public:
    Document(content::Content content, std::unique_ptr<Store> store);
    ~Document() override;

    const content::Content& content() const;
    // It finds nothing once the document is gone, so that it never holds the file open.
    content::AssetBytes assetBytes() const;

    // All of the edits or none. Gestures in a row with the same non-zero `mergeId` (a drag) are one undo step.
    // Edits that change nothing make no step and no signal.
    schema::Result<void> apply(const QString& label, const std::vector<content::Edit>& edits, int mergeId = 0);
    // Keeps the bytes, outside undo, and returns the hash for an Asset record.
    schema::Result<std::string> addBytes(std::string_view bytes);

    bool canUndo() const;
    bool canRedo() const;
    QString undoLabel() const;
    QString redoLabel() const;
    schema::Result<void> undo();
    schema::Result<void> redo();

    // Errors first.
    const schema::Problems& problems() const;
    const schema::Problems& problemsOf(const content::RecordId& record) const { return m_index.problemsOf(record); }
    std::vector<content::RecordId> usersOf(const content::RecordId& record) const;
    std::map<content::Kind, int> userCounts(const content::RecordId& record) const
    {
        return m_index.userCounts(record);
    }
    // What the record names, whether or not that exists.
    const std::vector<content::RecordId>& targetsOf(const content::RecordId& record) const
    {
        return m_index.targetsOf(record);
    }

signals:
    void changed(const bw::document::Change& change);

private:
    // Tries the edits and writes them to the store. The content here is still the old one.
    schema::Result<Gesture> commit(const std::vector<content::Edit>& edits);
    void adopt(Gesture gesture);

    content::Content m_content;
    std::shared_ptr<Store> m_store;
    History m_history;
    ProblemIndex m_index;
};

} // namespace bw::document
