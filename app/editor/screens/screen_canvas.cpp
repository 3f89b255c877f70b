// What is selected on a screen, and the edits to it. The mouse and the keys are in screen_canvas_input.cpp.

#include "app/editor/screens/screen_canvas.h"

#include "app/editor/screens/widget_presets.h"
#include "engine/schema/text.h"
#include "engine/stage/widgets/hud.h"

#include <QPainter>

#include <cmath>

namespace bw::editor {
namespace {

stage::Situation situationShowing(const content::Widget& widget)
{
    using enum stage::Situation;
    const content::Shows shows = content::placementOf(widget).shows;
    if (shows == content::Shows::InSubmenu)
        return Skills;
    const stage::Situation usual = shows == content::Shows::NotChoosing || shows == content::Shows::Watching
        ? Action
        : (shows == content::Shows::Aiming ? Targets : Commands);
    return std::visit(
        content::Overloaded{
            [](const content::HelpWidget&) { return Skills; }, [](const content::ActionNameWidget&) { return Action; },
            [](const content::LogWidget&) { return Action; }, [](const content::MessageWidget&) { return Message; },
            [](const content::InspectorWidget&) { return Inspecting; },
            [](const content::SpoilsWidget&) { return Spoils; }, [](const content::EndingWidget&) { return Defeat; },
            [usual](const auto&) { return usual; }},
        widget);
}

QString labelOfWidget(const FormNode* node)
{
    if (!node)
        return {};
    const std::string& own = node->value()["label"].text();
    return own.empty() ? translatedLabel(node->type().heldBy(node->value()).label) : toQt(own);
}

// Which third of the parent a box lies in.
std::size_t thirdOf(double start, double length, double parent)
{
    return static_cast<std::size_t>(std::clamp(3 * (start + length / 2) / parent, 0.0, 2.0));
}

} // namespace

ScreenCanvas::ScreenCanvas(QQuickItem* parent)
    : SampleStage(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptHoverEvents(true);
    setActiveFocusOnTab(true);
    connect(this, &SampleStage::viewChanged, this, [this] { m_situationIsOurs = false; });
    connect(this, &SampleStage::recordChanged, this, [this] {
        if (!nodeAt(pathOf(m_selected)))
            m_selected = {nodeAt(pathOf({m_selected.widget})) ? m_selected.widget : -1};
        emit selectionChanged();
    });
}

void ScreenCanvas::componentComplete()
{
    SampleStage::componentComplete();
    connect(form(), &Form::revealing, this, &ScreenCanvas::follow);
}

schema::Path ScreenCanvas::pathOf(stage::WidgetId id)
{
    const schema::Path widget{"widgets", std::to_string(id.widget)};
    return id.part < 0 ? widget : widget / "parts" / std::to_string(id.part);
}

FormNode* ScreenCanvas::nodeAt(const schema::Path& pathInRecord) const
{
    FormNode* node = form() && form()->record().kind == content::Kind::Screen ? form()->root() : nullptr;
    for (const std::string& key : pathInRecord)
        node = node ? node->child(key) : nullptr;
    return node;
}

bool ScreenCanvas::hasPanel() const
{
    return nodeAt(pathOf({m_selected.widget}) / "parts") != nullptr;
}

StructNode* ScreenCanvas::selected() const
{
    return qobject_cast<StructNode*>(nodeAt(pathOf(m_selected)));
}

ListNode* ScreenCanvas::selectedList() const
{
    return selected() ? qobject_cast<ListNode*>(selected()->parentNode()) : nullptr;
}

QString ScreenCanvas::selectedLabel() const
{
    return labelOfWidget(selected());
}

QRectF ScreenCanvas::rectOf(stage::WidgetId id) const
{
    const stage::WidgetBox* box = boxIn(frame(), id);
    return box ? toItem().mapRect(toQt(box->rect)) : QRectF();
}

void ScreenCanvas::follow(const schema::Path& pathInRecord)
{
    const auto indexAt = [&pathInRecord](std::size_t depth, std::string_view list) {
        const bool isThere = pathInRecord.size() > depth + 1 && pathInRecord[depth] == list;
        return isThere ? schema::parseIndex(pathInRecord[depth + 1]).value_or(-1) : -1;
    };
    if (const int widget = indexAt(0, "widgets"); widget >= 0)
        select(widget, indexAt(2, "parts"));
}

bool ScreenCanvas::isInSight(const stage::DrawList& list, int widget) const
{
    const auto screen = choice().screen;
    const stage::WidgetBox* box = boxIn(list, {widget});
    const auto hidesIt = [&](const stage::WidgetBox& other) {
        if (!other.isDrawn || other.id == box->id || other.id.widget >= std::ssize(screen->widgets))
            return false;
        const content::Widget& held = screen->widgets[other.id.widget];
        const bool isOpaque = std::holds_alternative<content::MessageWidget>(held)
            || std::holds_alternative<content::InspectorWidget>(held);
        return isOpaque && other.rect.contains(box->rect.centre());
    };
    return screen && box && box->isDrawn && std::ranges::none_of(list.boxes, hidesIt);
}

void ScreenCanvas::select(int widget, int part)
{
    form()->project().commitTyping();
    const auto screen = choice().screen;
    const stage::WidgetId wanted = nodeAt(pathOf({widget, part})) ? stage::WidgetId{widget, part} : stage::WidgetId();
    if (std::exchange(m_selected, wanted) == wanted)
        return;
    const auto isDrawnAt = [this](int moment) { return isInSight(frameAt(moment), m_selected.widget); };
    // A widget that comes and goes in the running fight is easier to place in a still one.
    if (screen && m_selected.widget >= 0 && !isDrawnAt(situation())) {
        const bool wasOurs = m_situationIsOurs || situation() == Running;
        const bool isBack = m_situationIsOurs && !worstCase() && isDrawnAt(Running);
        setSituation(isBack ? int{Running} : static_cast<int>(situationShowing(screen->widgets[m_selected.widget])));
        m_situationIsOurs = wasOurs && !isBack;
    }
    polish();
    emit selectionChanged();
}

QVariantList ScreenCanvas::presets(bool forPanel) const
{
    return presetOptions(forPanel);
}

void ScreenCanvas::add(const QString& preset, bool toPanel)
{
    form()->project().commitTyping();
    const FormNode* owner = nodeAt(toPanel ? pathOf({m_selected.widget}) : schema::Path());
    const auto* list =
        qobject_cast<ListNode*>(nodeAt(toPanel ? pathOf({m_selected.widget}) / "parts" : schema::Path{"widgets"}));
    if (!list)
        return;
    schema::Value item = presetWidget(preset, toPanel, 1 / look().screenPixel);
    for (const auto& [start, length, whole] : {std::tuple("x", "width", toPanel ? "panel_width" : "width"),
                                               std::tuple("y", "height", toPanel ? "panel_height" : "height")}) {
        const double room = owner->value()[whole].number();
        item.set(length, std::min(item[length].number(), room));
        item.set(start, std::round((room - item[length].number()) / 2));
    }
    const schema::Value::List& others = list->value().list();
    const auto positionOf = [&others](const auto& holds) {
        return static_cast<int>(std::ranges::find_if(others, holds) - others.begin());
    };
    // A screen needs only one menu and one party, so a ready-made one replaces the one that always shows.
    const bool isAlternative = !toPanel && (item["type"] == "menu" || (item["type"] == "party" && item["label"] != ""));
    const int old = positionOf([&](const schema::Value& other) {
        return isAlternative && other["type"] == item["type"] && other["when"] == "";
    });
    // Anything else goes behind the notices, which give way to it.
    const int index = old < list->count() ? old : positionOf([](const schema::Value& other) {
        return other["type"] == "timers" || other["type"] == "help" || other["type"] == "action_name";
    });
    if (old < list->count() && item["type"] == "menu") {
        for (const char* key : {"x", "y", "anchor_x", "anchor_y"})
            item.set(key, others[old][key]);
    }
    std::vector<content::Edit> edits{content::Edit::insert(list->path(), index, item)};
    if (old < list->count())
        edits.push_back(content::Edit::remove(list->path(), index + 1));
    if (!form()->project().apply(toPanel ? tr("Add part") : tr("Add widget"), edits))
        return;
    const stage::WidgetId added = toPanel ? stage::WidgetId{m_selected.widget, index} : stage::WidgetId{index};
    m_selected = {};
    select(added.widget, added.part);
    forceActiveFocus();
}

void ScreenCanvas::shiftSelection(int step)
{
    place() = std::clamp(place() + step, 0, selectedList()->count() - 1);
    polish();
    emit selectionChanged();
}

void ScreenCanvas::reorder(int step)
{
    if (!selected())
        return;
    selectedList()->move(place(), place() + step);
    shiftSelection(step);
}

void ScreenCanvas::duplicate()
{
    if (!selected())
        return;
    selectedList()->duplicate(place());
    shiftSelection(1);
}

void ScreenCanvas::remove()
{
    ListNode* list = selectedList();
    if (!list)
        return;
    const int index = place();
    select(m_selected.part >= 0 ? m_selected.widget : -1, -1);
    list->remove(index);
}

double ScreenCanvas::screenPixel() const
{
    const stage::Look shown = look();
    return shown.screenPixel * shown.hud.scale;
}

double ScreenCanvas::screenMargin() const
{
    return std::round(stage::Hud::margin / look().screenPixel) * screenPixel();
}

void ScreenCanvas::align(int to)
{
    const stage::WidgetBox* box = boxIn(frame(), m_selected);
    if (!box)
        return;
    const double margin = m_selected.part < 0 ? screenMargin() : 0;
    const QRectF room = toQt(box->parent.inset(margin, margin));
    const QRectF rect = toQt(box->rect);
    const Qt::Alignment side(to);
    QPointF shift = room.center() - rect.center();
    if (side & (Qt::AlignLeft | Qt::AlignTop))
        shift = room.topLeft() - rect.topLeft();
    else if (side & (Qt::AlignRight | Qt::AlignBottom))
        shift = room.bottomRight() - rect.bottomRight();
    const double across = side & Qt::AlignHorizontal_Mask ? std::round(shift.x() / screenPixel()) : 0;
    const double down = side & Qt::AlignVertical_Mask ? std::round(shift.y() / screenPixel()) : 0;
    commit(tr("Align %1").arg(selectedLabel()), {across, down, across, down});
}

std::vector<content::Edit> ScreenCanvas::editsFor(const QMarginsF& change) const
{
    const schema::Value& box = selected()->value();
    const schema::Path path = selected()->path();
    const QRectF rect = QRectF(box["x"].number(), box["y"].number(), box["width"].number(), box["height"].number())
                            .adjusted(change.left(), change.top(), change.right(), change.bottom());
    std::vector<content::Edit> edits;
    const auto set = [&](const char* key, const schema::Value& value) {
        if (value != box[key])
            edits.push_back(content::Edit::set(path / key, value));
    };
    const auto tidy = [](double number) { return std::round(number * 100) / 100; };
    set("x", tidy(rect.x()));
    set("y", tidy(rect.y()));
    set("width", std::max(1.0, tidy(rect.width())));
    set("height", std::max(1.0, tidy(rect.height())));
    // A turn bar that is given a length by hand keeps to it.
    if (box["grows_by"].number() != 0 && rect.size() != QSizeF(box["width"].number(), box["height"].number()))
        set("grows_by", 0);
    // A widget that is moved to another side keeps to that side. On a stage of another shape, that would make it jump.
    const stage::Look shown = look();
    const QSizeF designed(shown.screen->width, shown.screen->height);
    const bool isAsDesigned =
        std::abs(shown.size.width / shown.size.height - designed.width() / designed.height()) < 0.005;
    if (m_selected.part >= 0 || !isAsDesigned)
        return edits;
    const std::array across{"left", "centre", "right"};
    const std::array down{"top", "middle", "bottom"};
    if (change.left() != 0 && change.left() == change.right() && box["anchor_x"] != "both"
        && box["anchor_x"] != "shares")
        set("anchor_x", across[thirdOf(rect.x(), rect.width(), designed.width())]);
    if (change.top() != 0 && change.top() == change.bottom() && box["anchor_y"] != "both")
        set("anchor_y", down[thirdOf(rect.y(), rect.height(), designed.height())]);
    return edits;
}

void ScreenCanvas::commit(const QString& label, const QMarginsF& change)
{
    form()->project().commitTyping();
    if (selected() && !change.isNull())
        form()->project().apply(label, editsFor(change));
}

stage::LookChoice ScreenCanvas::choice() const
{
    return m_draft ? stage::LookChoice{.screen = m_draft} : SampleStage::choice();
}

void ScreenCanvas::refreshLists()
{
    const auto entries = [this](const schema::Path& path, int widget) {
        QVariantList all;
        const auto* list = qobject_cast<ListNode*>(nodeAt(path));
        for (int index = 0; list && index < list->count(); ++index) {
            const FormNode* node = list->rows()->at(index);
            const stage::WidgetBox* box =
                boxIn(frame(), widget < 0 ? stage::WidgetId{index} : stage::WidgetId{widget, index});
            // One that only waits for its moment is not dimmed, since it would blink as the fight goes on.
            const bool shows = !box || box->shows || node->value()["shows"] != "always";
            all << QVariantMap{{"label", labelOfWidget(node)}, {"shows", shows}, {"faulty", node->faulty()}};
        }
        return all;
    };
    QVariantList widgets = entries({"widgets"}, -1);
    QVariantList parts = entries(pathOf({m_selected.widget}) / "parts", m_selected.widget);
    if (widgets == m_widgets && parts == m_parts)
        return;
    m_widgets = std::move(widgets);
    m_parts = std::move(parts);
    // Not while the window is laying itself out.
    QMetaObject::invokeMethod(this, &ScreenCanvas::listsChanged, Qt::QueuedConnection);
}

void ScreenCanvas::updatePolish()
{
    SampleStage::updatePolish();
    refreshLists();
    m_selectionRect = rectOf(m_selected);
    m_otherRects.clear();
    for (const stage::WidgetBox& box : frame().boxes) {
        if (box.id.widget == m_selected.widget && box.id != m_selected && box.shows)
            m_otherRects << rectOf(box.id);
    }
    m_guides.clear();
    if (const std::optional<double> x = m_drag ? m_drag->guideX() : std::nullopt)
        m_guides << toItem().map(QLineF(*x, 0, *x, frame().size.height));
    if (const std::optional<double> y = m_drag ? m_drag->guideY() : std::nullopt)
        m_guides << toItem().map(QLineF(0, *y, frame().size.width, *y));
}

void ScreenCanvas::paint(QPainter* painter)
{
    SampleStage::paint(painter);
    // These lie over the game's art and not the editor's theme, so their colours are fixed.
    const QColor cyan(0x40, 0xd0, 0xff);
    painter->setPen(QPen(QColor(255, 255, 255, 130), 1, Qt::DotLine));
    painter->drawRects(m_otherRects);
    painter->setPen(QColor(0xff, 0x50, 0xd0));
    painter->drawLines(m_guides);
    if (m_selectionRect.isNull())
        return;
    const QRectF& rect = m_selectionRect;
    painter->setPen(QPen(cyan, 2));
    painter->drawRect(rect);
    painter->setPen(Qt::black);
    painter->setBrush(cyan);
    for (const QPointF corner : {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()})
        painter->drawRect(QRectF(corner - QPointF(3, 3), QSizeF(6, 6)));
}

} // namespace bw::editor
