#include "app/document/document.h"

#include "engine/schema/digest.h"

#include <utility>

namespace bw::document {

Document::Document(content::Content content, std::unique_ptr<Store> store)
    : m_content(std::move(content))
    , m_writeQueue(std::make_shared<WriteQueue>(std::move(store)))
    , m_index(m_content)
{
    m_content.markValidExcept(m_index.faultyRecords());
}

Document::~Document() = default;

const content::Content& Document::content() const
{
    return m_content;
}

content::AssetBytes Document::assetBytes() const
{
    return [weak = std::weak_ptr(m_writeQueue)](const std::string& hash) {
        const std::shared_ptr<WriteQueue> backlog = weak.lock();
        return backlog ? backlog->bytes(hash) : content::AssetFile::unread("The project has been closed.");
    };
}

schema::Result<void> Document::apply(const QString& label, const std::vector<content::Edit>& edits, int mergeId)
{
    return commit(edits).map([&](EditOutcome outcome) {
        if (outcome.change.records.empty())
            return;
        m_history.record(label, m_content, outcome, mergeId);
        adopt(std::move(outcome));
    });
}

schema::Result<void> Document::applyForGood(const std::vector<content::Edit>& edits)
{
    return commit(edits).map([this](EditOutcome outcome) {
        if (!outcome.change.records.empty())
            adopt(std::move(outcome));
    });
}

schema::Result<std::string> Document::addBytes(std::string_view bytes)
{
    if (isReadOnly())
        return schema::failure(writeBlocker()->message);
    std::string hash = schema::sha256(bytes);
    m_writeQueue->addBytes(hash, bytes);
    return hash;
}

schema::Result<void> Document::save()
{
    m_writeQueue->commit(m_content, {});
    return writeBlocker() ? schema::failure(writeBlocker()->message) : schema::Result<void>();
}

bool Document::isReadOnly() const
{
    return writeBlocker() && writeBlocker()->kind == WriteBlocker::Kind::InUse && !m_writeQueue->holdsEdits();
}

bool Document::isAtRisk() const
{
    return m_writeQueue->holdsEdits() || (writeBlocker() && writeBlocker()->kind == WriteBlocker::Kind::Gone);
}

bool Document::canUndo() const
{
    return m_history.nextUndo() != nullptr;
}

bool Document::canRedo() const
{
    return m_history.nextRedo() != nullptr;
}

QString Document::undoLabel() const
{
    return canUndo() ? m_history.nextUndo()->label : QString();
}

QString Document::redoLabel() const
{
    return canRedo() ? m_history.nextRedo()->label : QString();
}

schema::Result<void> Document::undo()
{
    if (!canUndo())
        return schema::failure("There is nothing to undo.");
    return commit(m_history.nextUndo()->edits).map([this](EditOutcome outcome) {
        m_history.undone(outcome);
        adopt(std::move(outcome));
    });
}

schema::Result<void> Document::redo()
{
    if (!canRedo())
        return schema::failure("There is nothing to redo.");
    return commit(m_history.nextRedo()->edits).map([this](EditOutcome outcome) {
        m_history.redone(outcome);
        adopt(std::move(outcome));
    });
}

const schema::Problems& Document::problems() const
{
    return m_index.problems();
}

std::vector<content::RecordId> Document::usersOf(const content::RecordId& record) const
{
    return m_index.usersOf(record);
}

schema::Result<EditOutcome> Document::commit(const std::vector<content::Edit>& edits)
{
    schema::Result<EditOutcome> outcome = tryEdits(m_content, edits);
    if (!outcome)
        return outcome;
    if (outcome->after == m_content)
        outcome->change = {};
    else if (isReadOnly())
        return schema::failure(writeBlocker()->message);
    else
        m_writeQueue->commit(outcome->after, outcome->change);
    return outcome;
}

void Document::adopt(EditOutcome outcome)
{
    const content::Content before = std::exchange(m_content, std::move(outcome.after));
    m_index.update(before, m_content, outcome.change);
    m_content.markValidExcept(m_index.faultyRecords());
    emit changed(outcome.change);
}

} // namespace bw::document
