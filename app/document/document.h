#pragma once

#include "app/document/history.h"
#include "app/document/problem_index.h"
#include "app/document/write_queue.h"
#include "engine/content/edit.h"
#include "engine/content/references.h"

#include <QObject>

namespace bw::document {

// The open project. A gesture (one user action) is one undo step, one `changed` signal and one commit. If the store
// cannot write it, the edit still happens in memory and is written with the next successful commit.
class Document : public QObject {
    Q_OBJECT

public:
    Document(content::Content content, std::unique_ptr<Store> store);
    ~Document() override;

    const content::Content& content() const;
    // The returned function fails once the document is destroyed, so that it never keeps the file open.
    content::AssetBytes assetBytes() const;

    // Applies all of the edits or none. Consecutive calls with the same non-zero `mergeId` (a drag) are one undo step.
    // Edits that change nothing make no undo step and no signal.
    schema::Result<void> apply(const QString& label, const std::vector<content::Edit>& edits, int mergeId = 0);
    // Applies edits that record something which happened outside the project, and which undo therefore leaves alone.
    // They may only set fields.
    schema::Result<void> applyForGood(const std::vector<content::Edit>& edits);
    // Keeps the bytes, outside undo, and returns the hash for an Asset record.
    schema::Result<std::string> addBytes(std::string_view bytes);

    // Writes any queued changes, and checks again whether the file is writable.
    schema::Result<void> save();
    // Why the store could not be written at the last attempt, if it could not.
    const std::optional<WriteBlocker>& writeBlocker() const { return m_writeQueue->writeBlocker(); }
    // Another editor has the file, so edits are refused.
    bool isReadOnly() const;
    // Whether closing the document now would lose changes.
    bool isAtRisk() const;
    void releaseFile() { m_writeQueue->releaseStore(); }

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
    // The records that this record links to, including those that do not exist.
    const std::vector<content::RecordId>& targetsOf(const content::RecordId& record) const
    {
        return m_index.targetsOf(record);
    }

signals:
    void changed(const bw::document::Change& change);

private:
    // Applies the edits to a copy and sends it to the store. The document's own content is not changed yet.
    schema::Result<EditOutcome> commit(const std::vector<content::Edit>& edits);
    void adopt(EditOutcome outcome);

    content::Content m_content;
    std::shared_ptr<WriteQueue> m_writeQueue;
    History m_history;
    ProblemIndex m_index;
};

} // namespace bw::document
