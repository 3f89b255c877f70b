#include "app/editor/file_chooser.h"

#include <QApplication>
#include <QFileDialog>
#include <QWindow>

namespace bw::editor {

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
    dialog->setDefaultSuffix(request.saveSuffix);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setModal(true);
    QObject::connect(dialog, &QFileDialog::fileSelected, owner, chosen, Qt::QueuedConnection);
    QObject::connect(owner, &QObject::destroyed, dialog, &QObject::deleteLater);
    dialog->winId(); // Makes the window handle, so that the dialog can be kept above the editor.
    dialog->windowHandle()->setTransientParent(QGuiApplication::focusWindow());
    dialog->show();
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
