#include "app/editor/core/file_chooser.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>
#include <QWindow>

namespace bw::editor {
namespace {

void showAboveEditor(QDialog* dialog, const QObject* owner, QWindow* editor)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setModal(true);
    QObject::connect(owner, &QObject::destroyed, dialog, &QObject::deleteLater);
    dialog->winId(); // Makes the window handle.
    dialog->windowHandle()->setTransientParent(editor);
    dialog->show();
}

// A native dialog confirms overwriting only for the name as typed. So the suffix is added here, where we can ask again.
void chooseWithSuffix(QObject* owner, QWindow* editor, const QString& typed, const QString& suffix,
                      const std::function<void(const QString&)>& chosen)
{
    if (suffix.isEmpty() || QFileInfo(typed).fileName().contains(u'.'))
        return chosen(typed);
    const QString path = typed + u'.' + suffix;
    if (!QFileInfo::exists(path))
        return chosen(path);
    auto* question =
        new QMessageBox(QMessageBox::Warning, QObject::tr("Replace the file?"),
                        QObject::tr("%1 already exists. Do you want to replace it?").arg(QFileInfo(path).fileName()),
                        QMessageBox::Yes | QMessageBox::No);
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::No);
    const auto answered = [chosen, path](int answer) {
        if (answer == QMessageBox::Yes)
            chosen(path);
    };
    QObject::connect(question, &QDialog::finished, owner, answered, Qt::QueuedConnection);
    showAboveEditor(question, owner, editor);
}

} // namespace

void chooseFile(QObject* owner, const FileRequest& request, const std::function<void(const QString&)>& chosen)
{
    auto* dialog = new QFileDialog(nullptr, request.title, request.start, request.filter);
    const bool saves = !request.saveSuffix.isEmpty();
    dialog->setAcceptMode(saves ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setFileMode(saves ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    if (request.wantsFolder) {
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
    }
    const QPointer editor = QGuiApplication::focusWindow();
    // While a path is typed, Qt's own dialog may keep the folders along it selected too.
    const auto selected = [owner, editor, suffix = request.saveSuffix, chosen](const QStringList& paths) {
        if (!paths.isEmpty())
            chooseWithSuffix(owner, editor, paths.last(), suffix, chosen);
    };
    QObject::connect(dialog, &QFileDialog::filesSelected, owner, selected, Qt::QueuedConnection);
    showAboveEditor(dialog, owner, editor);
}

void tintFileDialogs(QColor panel, QColor field, QColor text, QColor accent)
{
    QPalette palette(panel, panel);
    palette.setColor(QPalette::Base, field);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, field);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, text.darker());
    }
    QApplication::setPalette(palette);
}

} // namespace bw::editor
