#include "app/media/svg_markup.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <fmt/format.h>

namespace bw::media {
namespace {

// Adobe's programs write this for an embedded picture, and browsers go by the bytes.
constexpr QStringView misnamedPicture = u"data:img/";

QByteArray markupOf(std::string_view bytes)
{
    return QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
}

void noteElement(const QXmlStreamReader& xml, SvgMarkup& markup)
{
    constexpr int longestShown = 100;
    const QStringView name = xml.name();
    markup.hasText = markup.hasText || name == u"text";
    markup.needsMending = markup.needsMending || name == u"feDropShadow";
    if (markup.omission.empty() && name == u"meshgradient")
        markup.omission = "Its mesh gradient cannot be drawn. Use another gradient, or save the drawing as a PNG.";
    if (name != u"image" && name != u"feImage" && name != u"use")
        return;
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        const QStringView link = attribute.name() == u"href" ? attribute.value().trimmed() : QStringView();
        markup.needsMending = markup.needsMending || link.startsWith(misnamedPicture);
        const bool isWithin = link.isEmpty() || link.startsWith(u'#') || link.startsWith(u"data:", Qt::CaseInsensitive);
        if (markup.omission.empty() && !isWithin)
            markup.omission = fmt::format("It links to “{}”, which is outside it and is not drawn. Embed that in the "
                                          "drawing, and save it again.",
                                          link.left(longestShown).toString().toStdString());
    }
}

// As the Filter Effects specification defines it.
void writeDropShadow(QXmlStreamWriter& out, const QXmlStreamAttributes& given, const QString& name)
{
    const auto valueOf = [&given](const QString& key, const QString& otherwise) {
        return given.hasAttribute(key) ? given.value(key).toString() : otherwise;
    };
    const auto write = [&out](const QString& element, const QList<std::pair<QString, QString>>& attributes) {
        out.writeEmptyElement(element);
        for (const auto& [key, value] : attributes) {
            if (!value.isEmpty())
                out.writeAttribute(key, value);
        }
    };
    write("feOffset", {{"in", valueOf("in", {})}, {"result", name}});
    write("feGaussianBlur", {{"stdDeviation", valueOf("stdDeviation", "2")}});
    write("feOffset", {{"dx", valueOf("dx", "2")}, {"dy", valueOf("dy", "2")}, {"result", name + "-shape"}});
    write("feFlood",
          {{"flood-color", valueOf("flood-color", {})},
           {"flood-opacity", valueOf("flood-opacity", {})},
           {"style", valueOf("style", {})},
           {"class", valueOf("class", {})}});
    write("feComposite", {{"in2", name + "-shape"}, {"operator", "in"}, {"result", name + "-shadow"}});
    write("feComposite", {{"in", name}, {"in2", name + "-shadow"}, {"result", valueOf("result", {})}});
}

// A drawing with a view box and only one side keeps its proportions in a browser, but not in resvg.
void writeMissingSide(QXmlStreamWriter& out, const QXmlStreamAttributes& root)
{
    static const QRegularExpression separator(QStringLiteral("[\\s,]+"));
    static const QRegularExpression length(QStringLiteral("\\A\\s*([\\d.]+)([a-z]*)\\s*\\z"));
    const bool hasWidth = root.hasAttribute("width");
    const QStringList box = root.value("viewBox").toString().split(separator, Qt::SkipEmptyParts);
    const QRegularExpressionMatch side = length.match(root.value(hasWidth ? "width" : "height").toString());
    if (hasWidth == root.hasAttribute("height") || box.size() != 4 || !side.hasMatch())
        return;
    const double ratio = box[hasWidth ? 3 : 2].toDouble() / box[hasWidth ? 2 : 3].toDouble();
    out.writeAttribute(hasWidth ? "height" : "width",
                       QString::number(side.captured(1).toDouble() * ratio, 'f') + side.captured(2));
}

} // namespace

SvgMarkup readSvgMarkup(std::string_view bytes)
{
    SvgMarkup markup;
    QXmlStreamReader xml(markupOf(bytes));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        // Old drawings from Inkscape are full of empty flowPara elements.
        if (xml.name() != u"flowPara")
            noteElement(xml, markup);
        else if (!xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed().isEmpty())
            markup.omission = "Its flowed text cannot be drawn. In Inkscape, choose Text › Convert to Text.";
    }
    markup.isWellFormed = !xml.hasError();
    markup.needsMending = markup.needsMending && markup.isWellFormed;
    return markup;
}

QByteArray mendedSvg(std::string_view bytes)
{
    QXmlStreamReader xml(markupOf(bytes));
    xml.setNamespaceProcessing(false);
    QByteArray mended;
    QXmlStreamWriter out(&mended);
    bool isRoot = true;
    for (int shadows = 0; !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && xml.qualifiedName() == u"feDropShadow") {
            writeDropShadow(out, xml.attributes(), QStringLiteral("battlewright-%1").arg(++shadows));
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            out.writeStartElement(xml.qualifiedName().toString());
            for (const QXmlStreamAttribute& attribute : xml.attributes()) {
                QString value = attribute.value().toString();
                if (value.startsWith(misnamedPicture))
                    value.replace(0, misnamedPicture.size(), QStringLiteral("data:image/"));
                out.writeAttribute(attribute.qualifiedName().toString(), value);
            }
            if (std::exchange(isRoot, false))
                writeMissingSide(out, xml.attributes());
        } else if (xml.isEndElement() || xml.isCharacters()) {
            out.writeCurrentToken(xml);
        }
    }
    return mended;
}

} // namespace bw::media
