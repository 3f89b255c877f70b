#include "app/editor/find/record_texts.h"

#include "engine/content/references.h"
#include "engine/content/variants.h"

namespace bw::editor {

void forEachText(const content::Content& content, const content::RecordId& record, const TextVisitor& visit)
{
    const content::RecordPtr whole = content::resolved(content, record);
    if (!whole)
        return;
    const content::KindInfo& kind = content::info(record.kind);
    schema::walk(kind.type(), kind.encode(*whole), [&](const schema::Path& path, const schema::ValueLocation& site) {
        const schema::Shape shape = site.type->shape;
        if (shape != schema::Shape::Text && shape != schema::Shape::Formula && shape != schema::Shape::Template)
            return;
        const bool isData = site.field->hidden || site.field->key == "tiles" || site.field->key == "hash";
        if (site.applies && !isData && !site.value->text().empty() && content::ownsPlace(*whole, path))
            visit(path, site);
    });
}

QString textBefore(const QString& text, qsizetype offset, qsizetype most)
{
    qsizetype start = std::max<qsizetype>(0, offset - most);
    if (const qsizetype space = text.indexOf(u' ', start); start > 0 && space >= 0 && space < offset)
        start = space + 1;
    else if (start > 0 && text[start].isLowSurrogate())
        ++start;
    return (start > 0 ? QStringLiteral("…") : QString()) + text.mid(start, offset - start).replace(u'\n', u' ');
}

} // namespace bw::editor
