#pragma once

#include "app/editor/form/form.h"

namespace bw::editor {

// Sends the selected language's texts to a translator's file, and takes them back.
class StringsTransfer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bw::editor::Form* form MEMBER m_form REQUIRED)
    // What the last import found wrong, a line for each.
    Q_PROPERTY(QString faults MEMBER m_faults NOTIFY changed)
    // Whether it changed nothing because of them.
    Q_PROPERTY(bool wasRefused READ wasRefused NOTIFY changed)

public:
    bool wasRefused() const { return !m_refusedPath.isEmpty(); }

    // `suffix` is "xlf" or "csv".
    Q_INVOKABLE void askExport(const QString& suffix);
    Q_INVOKABLE void askImport();
    // Imports the file that was refused, without its faulty entries.
    Q_INVOKABLE void importTheRest() { importFile(m_refusedPath, true); }

signals:
    void changed();

private:
    void importFile(QString path, bool skipsFaulty);

    Form* m_form = nullptr;
    QString m_faults;
    QString m_refusedPath;
};

} // namespace bw::editor
