#include "app/editor/file_chooser.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QWindow>

namespace bw::editor {

void chooseFile(QObject* owner, const FileRequest& request, const std::function<void(const QString&)>& chosen)
{
    auto* dialog = new QFileDialog(nullptr, request.title, request.start, request.filter);
    const bool saves = !request.saveSuffix.isEmpty();
    dialog->setAcceptMode(saves ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setFileMode(saves ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    dialog->setDefaultSuffix(request.saveSuffix);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setModal(true);
    QObject::connect(dialog, &QFileDialog::fileSelected, owner, chosen, Qt::QueuedConnection);
    QObject::connect(owner, &QObject::destroyed, dialog, &QObject::deleteLater);
    dialog->winId(); // Makes the window handle, so that the dialog can be kept above the editor.
    dialog->windowHandle()->setTransientParent(QGuiApplication::focusWindow());
    dialog->show();
}

} // namespace bw::editor
