#pragma once

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace bw::editor {

// The choice of the editor's own language. It is remembered, and takes effect at the next start.
class EditorLanguage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(QVariantList options READ options CONSTANT)
    Q_PROPERTY(QString chosen READ chosen NOTIFY chosenChanged)

public:
    // A language's code, or blank to follow the system.
    static QString chosen();

    // Each is {key, label}.
    QVariantList options() const;
    Q_INVOKABLE void choose(const QString& key);
    Q_INVOKABLE void explainCorrecting();

signals:
    void chosenChanged();
    void alerted(const QString& title, const QString& message);
};

} // namespace bw::editor
