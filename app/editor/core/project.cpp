#include "app/editor/core/project.h"

#include "app/editor/core/text.h"
#include "engine/content/variants.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace bw::editor {

void Project::adopt(std::unique_ptr<document::Document> document, const QString& path)
{
    // The old document outlives these signals, so that listeners can drop their pointers to it first.
    const auto previous = std::exchange(m_document, std::move(document));
    m_path = path;
    m_lastEditFailed = false;
    std::ignore = m_document->save();
    connect(m_document.get(), &document::Document::changed, this, [this](const document::Change& change) {
        m_lastFocus = change.focus;
        m_continuesGesture =
            std::exchange(m_changedMergeId, m_applyingMergeId) == m_applyingMergeId && m_applyingMergeId != 0;
        emit changed(change);
    });
    emit opening();
    emit opened();
    emit stateChanged();
}

const content::Content& Project::content() const
{
    return isOpen() ? m_document->content() : m_noContent;
}

const schema::Problems& Project::problems() const
{
    return isOpen() ? m_document->problems() : m_noProblems;
}

std::vector<content::RecordId> Project::otherUsersOf(const content::RecordId& record) const
{
    return isOpen() ? m_document->usersOf(record) : std::vector<content::RecordId>();
}

QString Project::fileName() const
{
    return QFileInfo(m_path).fileName();
}

QString Project::writeBlocker() const
{
    if (!isOpen() || !m_document->writeBlocker())
        return {};
    const QString cause = translatedMessage(m_document->writeBlocker()->message) + u' ';
    if (isReadOnly())
        return cause + tr("Here it is read-only. To edit it, close it there and press Reload.");
    return cause
        + (isAtRisk() ? tr("Your work is only in this window: save a copy to keep it.")
                      : tr("Edits will stay in this window until you save a copy."));
}

bool Project::canReload() const
{
    return isOpen() && m_document->writeBlocker()
        && m_document->writeBlocker()->kind != document::WriteBlocker::Kind::Unwritable && QFileInfo::exists(m_path);
}

void Project::save()
{
    const bool wasBlocked = m_document->writeBlocker().has_value();
    const bool wasAtRisk = isAtRisk();
    const bool isSaved = m_document->save().has_value();
    if (isSaved && !wasBlocked)
        return;
    emit stateChanged();
    if (wasAtRisk && isSaved)
        emit noticed(tr("Your work is saved again"));
}

bool Project::apply(const QString& label, const std::vector<content::Edit>& edits, int mergeId)
{
    const QScopedValueRollback applying(m_applyingMergeId, mergeId);
    return isOpen() && settle(m_document->apply(label, content::withOverrides(content(), edits), mergeId));
}

void Project::undo()
{
    commitTyping();
    if (canUndo() && settle(m_document->undo()))
        emit travelled(schema::Path(m_lastFocus));
}

void Project::redo()
{
    commitTyping();
    if (canRedo() && settle(m_document->redo()))
        emit travelled(schema::Path(m_lastFocus));
}

bool Project::settle(const schema::Result<void>& outcome)
{
    m_lastEditFailed = !outcome;
    emit stateChanged();
    if (!outcome)
        emit alerted(tr("That change was not made"), translatedMessage(outcome.error().message));
    return outcome.has_value();
}

} // namespace bw::editor
