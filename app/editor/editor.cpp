#include "app/editor/editor.h"

#include <QKeyEvent>
#include <QSettings>

#include "app/editor/pages/user_and_target.h"

namespace bw::editor {

Editor::Editor()
{
    const auto previewSelection = [this] {
        if (m_selection.hasRecord())
            m_preview.select(m_selection.record());
    };
    connect(&m_project, &Project::opening, this, [this] { m_preview.setDocument(m_project.document()); });
    m_preview.setCasting(
        [this](const content::RecordId& action) { return userAndTarget(m_project, action, m_form.choices()); });
    connect(&m_form, &Form::choiceMade, &m_preview, &Preview::recast);
    connect(&m_selection, &Selection::selected, this, previewSelection);
    connect(&m_preview, &Preview::revealWanted, this, [this](const schema::Path& path) { m_selection.reveal(path); });
    connect(&m_preview, &Preview::alerted, &m_project, &Project::alerted);
    connect(&m_preview, &Preview::noticed, &m_project, &Project::noticed);
    connect(&m_language, &EditorLanguage::alerted, &m_project, &Project::alerted);
}

int Editor::recall(const QString& name, int otherwise) const
{
    return QSettings().value("layout/" + name, otherwise).toInt();
}

void Editor::remember(const QString& name, int size)
{
    QSettings().setValue("layout/" + name, size);
}

void Editor::forgetPanes()
{
    QSettings().remove("layout/panes");
}

bool Editor::eventFilter(QObject*, QEvent* event)
{
    // A text box would claim these keys for a history of its own, and the project has only one.
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

} // namespace bw::editor
