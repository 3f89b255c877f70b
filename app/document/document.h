#pragma once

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
    content::AssetBytes assetBytes() const;

    // All of the edits or none. Gestures in a row with the same non-zero `mergeId` (a drag) are one undo step.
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
    std::vector<content::RecordId> usersOf(const content::RecordId& record) const;

signals:
    void changed(const bw::document::Change& change);
};

} // namespace bw::document
