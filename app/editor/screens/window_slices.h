#pragma once

#include "app/editor/form/form.h"
#include "engine/content/looks/looks.h"

#include <QUrl>

namespace bw::editor {

// The selected skin's window image, for the panel on which its slices are dragged.
class WindowSlices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bw::editor::Form* form READ form WRITE setForm NOTIFY changed)
    Q_PROPERTY(QString picture READ picture NOTIFY changed)
    // In the skin's pixels. Empty if there is no image that can be read.
    Q_PROPERTY(QSizeF size READ size NOTIFY changed)

public:
    Form* form() const { return m_form; }
    void setForm(Form* form);
    QString picture() const;
    QSizeF size() const;

    // Imports the file as the window image, with slices of a third of it.
    Q_INVOKABLE void take(const QUrl& file);
    Q_INVOKABLE void ask();

signals:
    void changed();

private:
    const content::Asset* image() const;
    void use(content::Asset asset);

    Form* m_form = nullptr;
};

} // namespace bw::editor
