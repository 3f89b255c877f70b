#include "app/editor/reuse/variant.h"

#include "app/editor/core/new_records.h"
#include "app/editor/core/record_detail.h"
#include "app/editor/core/text.h"
#include "app/editor/translation/translated_summary.h"
#include "engine/content/variants.h"

namespace bw::editor {

Variant::Variant(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
{
    connect(&project, &Project::changed, this, &Variant::refresh);
    connect(&selection, &Selection::selected, this, &Variant::refresh);
}

QString Variant::baseTitle() const
{
    if (!record() || record()->base.empty())
        return {};
    const QString title = titleOf(m_project.content(), {m_selection.record().kind, record()->base});
    return title.isEmpty() ? tr("%1 (missing)").arg(toQt(record()->base)) : title;
}

bool Variant::canMake() const
{
    const content::Kind kind = m_selection.record().kind;
    return record() && (kind == content::Kind::Enemy || kind == content::Kind::Skill || kind == content::Kind::Item);
}

void Variant::make()
{
    m_project.commitTyping();
    if (!canMake())
        return;
    const content::Content& content = m_project.content();
    const content::RecordId base = m_selection.record();
    const QString title = titleOf(content, base);
    NewRecord variant = namedRecord(content, base.kind, schema::Value::Object{{"base", base.key}},
                                    unusedName(content, base.kind, tr("%1 variant").arg(title).toStdString()));
    variant.edit.index = content.indexOf(base.kind, base.key) + 1;
    if (m_project.apply(tr("New variant of %1").arg(title), {variant.edit}))
        m_selection.reveal(variant.id.path() / "name");
}

void Variant::goToBase()
{
    if (record())
        m_selection.reveal(content::RecordId{m_selection.record().kind, record()->base}.path());
}

void Variant::reveal(const QString& path)
{
    m_selection.reveal(schema::joined(m_selection.record().path(), schema::parsePath(path.toStdString())),
                       Reveal::Focus);
}

void Variant::inherit(const QString& path)
{
    m_project.commitTyping();
    m_project.apply(
        tr("Follow %1").arg(baseTitle()),
        content::inheritEdits(m_project.content(), m_selection.record(), schema::parsePath(path.toStdString())));
}

void Variant::detach()
{
    m_project.commitTyping();
    if (!baseTitle().isEmpty())
        m_project.apply(tr("Detach from %1").arg(baseTitle()),
                        {content::detachEdit(m_project.content(), m_selection.record())});
}

content::RecordPtr Variant::record() const
{
    return m_project.content().find(m_selection.record().kind, m_selection.record().key);
}

void Variant::refresh()
{
    QVariantList overrides;
    if (const content::RecordPtr shown = record(); shown && !shown->base.empty()) {
        for (const std::string& dotted : shown->overrides) {
            const schema::Path path = schema::joined(m_selection.record().path(), schema::parsePath(dotted));
            const QString label = translatedBreadcrumb(m_project.content(), path).section(" › ", -1);
            overrides << QVariantMap{{"path", toQt(dotted)}, {"label", label}};
        }
    }
    if (std::exchange(m_overrides, overrides) != overrides)
        emit overridesChanged();
    emit changed();
}

} // namespace bw::editor
