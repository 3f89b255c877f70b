#pragma once

#include "app/editor/form/form.h"
#include "app/editor/looks/drawn_item.h"

namespace bw::editor {

// The selected background or animation, held still at one frame.
class LookView : public bw::editor::DrawnItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bw::editor::Form* form READ form WRITE setForm NOTIFY outdated)
    Q_PROPERTY(int frame MEMBER m_frame NOTIFY frameChanged)

public:
    explicit LookView(QQuickItem* parent = nullptr);

    Form* form() const { return m_form; }
    void setForm(Form* form);

signals:
    void frameChanged();

protected:
    stage::DrawList draw(const stage::Host& host) const override;

private:
    Form* m_form = nullptr;
    int m_frame = 0;
};

} // namespace bw::editor
