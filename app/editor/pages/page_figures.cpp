#include "app/editor/pages/page_figures.h"

#include "app/editor/core/problem_list.h"
#include "app/editor/core/record_detail.h"
#include "app/editor/core/record_offer.h"
#include "app/editor/pages/user_and_target.h"
#include "app/editor/translation/translated_summary.h"
#include "engine/content/variants.h"
#include "engine/schema/conform.h"
#include "engine/schema/json.h"

#include <cmath>

namespace bw::editor {
namespace {

QVariantMap optionByPath(const content::Content& content, const content::RecordId& record)
{
    QVariantMap option = recordOption(content, record);
    option["key"] = toQt(schema::dotted(record.path()));
    return option;
}

} // namespace

PageFigures::PageFigures(QObject* parent)
    : QObject(parent)
{
    m_wait.setSingleShot(true);
    m_wait.setInterval(20);
    connect(&m_wait, &QTimer::timeout, this, &PageFigures::refresh);
}

void PageFigures::componentComplete()
{
    m_root = m_form->root();
    connect(m_form, &Form::changed, this, [this] {
        if (!m_wait.isActive())
            m_wait.start();
    });
    refresh();
}

void PageFigures::refresh()
{
    m_wait.stop();
    if (!isCurrent())
        return;
    m_trouble.clear();
    m_rows.show(evaluateTraced());
    emit changed();
}

QVariantMap PageFigures::offer(const QString& name, const QString& query) const
{
    const std::vector<content::Kind> kinds = m_offers.value(name).kinds;
    const schema::Path current = schema::parsePath(m_chosen[name].toMap()["key"].toString().toStdString());
    RecordOffer offer(content(), query, content::recordOf(current).value_or(content::RecordId()));
    for (const content::Kind kind : kinds)
        offer.addAll(kind);
    return offer.finish([&](const content::RecordId& id, QVariantMap& option) {
        option["key"] = toQt(schema::dotted(id.path()));
        if (kinds.size() > 1)
            option["group"] = translatedLabel(content::info(id.kind).plural);
    });
}

void PageFigures::choose(const QString& name, const QVariant& choice)
{
    m_form->choices()[m_offers.value(name, {{}, name}).keptAs] = choice;
    // Other panels may depend on the same choice.
    emit m_form->changed();
    emit m_form->choiceMade();
    refresh();
}

void PageFigures::goTo(const QString& path)
{
    m_form->project().commitTyping();
    m_form->selection().reveal(schema::parsePath(path.toStdString()), Reveal::Focus);
}

QString PageFigures::enter(const QString& path, const QString& typed)
{
    const schema::Path place = schema::parsePath(path.toStdString());
    const auto found = content::locateInherited(content(), place);
    if (!found)
        return translatedMessage(found.error().message);
    const auto value = schema::parseTyped(*found->type, found->field, typed.toStdString());
    if (!value)
        return translatedMessage(value.error().message);
    m_form->project().apply(tr("Change %1").arg(translatedLabel(found->field->label)),
                            {content::Edit::set(place, *value)});
    refresh();
    return {};
}

content::RecordId PageFigures::chosenRecord(const QString& name, const std::vector<content::Kind>& kinds,
                                            const content::RecordId& usual, const QString& context)
{
    m_offers[name] = {kinds, name + context};
    content::RecordId chosen = chosenOrUsual(content(), m_form->choices().value(name + context), kinds, usual);
    if (chosen.key.empty())
        m_chosen.remove(name);
    else
        m_chosen[name] = optionByPath(content(), chosen);
    return chosen;
}

int PageFigures::chosenNumber(const QString& name, int usual)
{
    const int number = m_form->choices().value(name, usual).toInt();
    m_chosen[name] = number;
    return number;
}

QVariantList PageFigures::showFailure(const QString& reason)
{
    m_trouble = reason;
    return {};
}

QVariantList PageFigures::showFailure(const schema::Problems& problems)
{
    const schema::Problem& first = problems.front();
    const QString place = first.path.size() > 1 ? translatedBreadcrumb(content(), first.path) + ": " : QString();
    return showFailure(tr("No figures until this is mended. %1%2").arg(place, translatedMessage(first.message)));
}

QString PageFigures::problemAt(const schema::Path& path) const
{
    for (const schema::Problem& problem : m_form->project().problems()) {
        if (schema::startsWith(problem.path, path))
            return problemText(problem);
    }
    return {};
}

QString PageFigures::figure(double number)
{
    return toQt(schema::numberText(std::round(number * 100) / 100 + 0.0));
}

} // namespace bw::editor
