#include "app/editor/pages/curve_figures.h"

#include "engine/content/curves.h"

#include <cmath>

namespace bw::editor {
namespace {

double toHundredths(double number)
{
    return std::round(number * 100) / 100;
}

// The bend that takes a curve as close as possible to this value at this level.
double bendThrough(const content::Content& content, content::BentCurve curve, int topLevel, int level, double value)
{
    const auto valueWith = [&](double bend) {
        curve.bend = bend;
        return content::curveValues(content, curve, topLevel, level).value().back();
    };
    const double straight = valueWith(0);
    const double late = valueWith(1);
    return late == straight ? 0 : toHundredths(std::clamp((value - straight) / (late - straight), -1.0, 1.0)) + 0.0;
}

} // namespace

void CurveFigures::show(const QString& curve)
{
    form().choices()["curve"] = curve;
    refresh();
}

void CurveFigures::grab()
{
    form().project().commitTyping();
    refresh();
    m_grabbed = m_shape;
    m_mergeId = form().project().newMergeId();
}

void CurveFigures::moveHandle(int handle, double value)
{
    const std::vector<int>& levels = m_grabbed.levels;
    if (!isCurrent() || handle < 0 || handle >= std::ssize(levels) || !std::isfinite(value))
        return;
    value = std::round(std::clamp(value, -schema::maxNumber, schema::maxNumber));
    const int level = levels[handle];
    const int top = levels.back();
    schema::Value::Object curve;
    if (std::optional<content::BentCurve> bent = m_grabbed.bent) {
        if (level == 1)
            bent->first = value;
        else if (level == top)
            bent->last = value;
        else
            bent->bend = bendThrough(content(), *bent, top, level, value);
        curve = {
            {std::string(schema::tagKey), "curve"}, {"first", bent->first}, {"last", bent->last}, {"bend", bent->bend}};
    } else {
        // The levels up to the next handle on each side move too, by less the further away they are.
        const int before = handle > 0 ? levels[handle - 1] : level - 1;
        const int after = level < top ? levels[handle + 1] : level + 1;
        const double lift = value - m_grabbed.values[level - 1];
        schema::Value::List values(m_grabbed.values.begin(), m_grabbed.values.end());
        for (int each = before + 1; each < after; ++each) {
            const double share =
                each < level ? 1.0 * (each - before) / (level - before) : 1.0 * (after - each) / (after - level);
            values[each - 1] = std::round(m_grabbed.values[each - 1] + lift * share);
        }
        curve = {{std::string(schema::tagKey), "table"}, {"values", std::move(values)}};
    }
    form().project().apply(tr("Change a curve of %1").arg(m_className), {content::Edit::set(m_path, std::move(curve))},
                           m_mergeId);
    refresh();
}

QVariantList CurveFigures::evaluateTraced()
{
    m_values.clear();
    m_shape = {};
    m_warning.clear();
    QVariantList handles = findHandles();
    emit drawn();
    return handles;
}

QVariantList CurveFigures::findHandles()
{
    const bool isHero = record().kind == content::Kind::Hero;
    const auto owner =
        resolved<content::Class>(isHero ? resolved<content::Hero>(record().key)->heroClass.key : record().key);
    QVariantList curves;
    QStringList keys;
    for (const content::RecordPtr& stat : content().records(content::Kind::Stat)) {
        if (owner && owner->curves.contains(stat->key)) {
            curves << QVariantMap{{"key", toQt(stat->key)}, {"name", toQt(stat->title())}};
            keys << toQt(stat->key);
        }
    }
    if (owner) {
        curves << QVariantMap{{"key", ""}, {"name", tr("Experience")}};
        keys << "";
    }
    if (std::exchange(m_curves, curves) != curves)
        emit curvesChanged();
    if (!owner)
        return showFailure(tr("Give it a class under Stats, and its stats will grow by level."));

    const QString wanted = form().choices().value("curve", keys.front()).toString();
    m_shown = keys.contains(wanted) ? wanted : keys.front();
    m_className = toQt(owner->title());
    const std::string stat = m_shown.toStdString();
    const schema::Path own = content::RecordId{content::Kind::Class, owner->key}.path();
    m_path = stat.empty() ? own / "experience" : own / "curves" / stat;
    const content::Curve& curve = stat.empty() ? owner->experience : owner->curves.at(stat);
    auto values = content::curveValues(content(), curve, owner->maxLevel, owner->maxLevel);
    if (!values)
        return showFailure(translatedMessage(values.error().message));

    m_values = QVariantList(values->begin(), values->end());
    m_shape = shapeOf(curve, std::move(*values));
    if (std::holds_alternative<content::FormulaCurve>(curve))
        m_warning = m_shape.bent ? tr("Moving a handle turns the formula into a curve.")
                                 : tr("Moving a handle turns the formula into a table.");
    QVariantList handles;
    for (const int level : m_shape.levels)
        handles << QVariantMap{{"level", level}, {"value", m_shape.values[level - 1]}};
    return handles;
}

CurveFigures::Shape CurveFigures::shapeOf(const content::Curve& curve, std::vector<double> values) const
{
    const int top = static_cast<int>(values.size());
    Shape shape{std::move(values)};
    if (const auto* bent = std::get_if<content::BentCurve>(&curve)) {
        shape.bent = *bent;
    } else if (std::holds_alternative<content::FormulaCurve>(curve)) {
        const int middle = (top + 1) / 2;
        content::BentCurve fit{toHundredths(shape.values.front()), toHundredths(shape.values.back())};
        fit.bend = bendThrough(content(), fit, top, middle, shape.values[middle - 1]);
        const std::vector<double> fitted = content::curveValues(content(), fit, top, top).value();
        if (std::equal(fitted.begin(), fitted.end(), shape.values.begin(),
                       [](double left, double right) { return std::abs(left - right) < 0.05; }))
            shape.bent = fit;
    }
    const int gaps = std::min(shape.bent ? 2 : 7, top - 1);
    shape.levels = {1};
    for (int gap = 1; gap <= gaps; ++gap)
        shape.levels.push_back(1 + (top - 1) * gap / gaps);
    return shape;
}

} // namespace bw::editor
