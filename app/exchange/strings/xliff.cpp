#include "app/exchange/strings/strings_file.h"

#include <QXmlStreamReader>

#include <fmt/format.h>

namespace bw::exchange {
namespace {

using content::TranslationStatus;

// XML 1.0 cannot hold most control characters.
QString asXmlText(const std::string& text)
{
    return QString::fromStdString(text).removeIf(
        [](QChar letter) { return (letter < u' ' && letter != u'\n' && letter != u'\t') || letter >= QChar(0xfffe); });
}

const char* xliffStateOf(TranslationStatus status)
{
    switch (status) {
    case TranslationStatus::Missing:
        return "needs-translation";
    case TranslationStatus::Done:
        return "translated";
    default:
        return "needs-review-translation";
    }
}

// Tools wrap segments in <mrk> and <g>, and may turn a placeholder into <ph> or <x>.
QString readInlineText(QXmlStreamReader& xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        depth += xml.isStartElement() ? 1 : (xml.isEndElement() ? -1 : 0);
        if (xml.isCharacters())
            text += xml.text();
        else if (xml.isStartElement() && xml.name() == u"x")
            text += xml.attributes().value("equiv-text");
    }
    return text;
}

StringsFile::Entry readUnit(QXmlStreamReader& xml)
{
    // Some tools number the units afresh, but keep their names.
    const QXmlStreamAttributes unit = xml.attributes();
    StringsFile::Entry entry{
        (unit.hasAttribute("resname") ? unit.value("resname") : unit.value("id")).toString().toStdString()};
    bool isUntouched = false;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"source") {
            entry.source = readInlineText(xml).toStdString();
        } else if (xml.name() == u"target") {
            const QString state = xml.attributes().value("state").toString();
            isUntouched = state == u"new" || state == u"needs-translation";
            if (state.startsWith(u"needs-") && unit.value("approved") != u"yes")
                entry.status = TranslationStatus::Outdated;
            entry.translation = readInlineText(xml).toStdString();
        } else {
            xml.skipCurrentElement();
        }
    }
    // Tools fill an untranslated target with its source.
    if (isUntouched && entry.translation == entry.source)
        entry.translation.clear();
    return entry;
}

} // namespace

std::string toXliff(const StringsFile& file)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    xml.writeStartElement("xliff");
    xml.writeAttribute("version", "1.2");
    xml.writeDefaultNamespace("urn:oasis:names:tc:xliff:document:1.2");
    xml.writeStartElement("file");
    xml.writeAttribute("original", "battlewright");
    xml.writeAttribute("datatype", "plaintext");
    xml.writeAttribute("source-language", asXmlText(file.sourceLanguage));
    xml.writeAttribute("target-language", asXmlText(file.language));
    xml.writeStartElement("body");
    std::string group;
    for (const StringsFile::Entry& entry : file.entries) {
        if (const std::string kind = entry.id.substr(0, entry.id.find('.')); kind != group) {
            if (!std::exchange(group, kind).empty())
                xml.writeEndElement();
            // Qt Linguist lists such groups as contexts.
            xml.writeStartElement("group");
            xml.writeAttribute("restype", "x-trolltech-linguist-context");
            xml.writeAttribute("resname", asXmlText(kind));
        }
        xml.writeStartElement("trans-unit");
        xml.writeAttribute("id", asXmlText(entry.id));
        xml.writeAttribute("resname", asXmlText(entry.id));
        if (entry.status == TranslationStatus::Done)
            xml.writeAttribute("approved", "yes");
        xml.writeAttribute("xml:space", "preserve");
        xml.writeTextElement("source", asXmlText(entry.source));
        xml.writeStartElement("target");
        xml.writeAttribute("state", xliffStateOf(entry.status));
        xml.writeCharacters(asXmlText(entry.translation));
        xml.writeEndElement();
        xml.writeStartElement("note");
        xml.writeAttribute("annotates", "source");
        xml.writeAttribute("from", "developer");
        xml.writeCharacters(asXmlText(entry.context));
        xml.writeEndElement();
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

schema::Result<StringsFile> fromXliff(std::string_view bytes)
{
    QXmlStreamReader xml(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    StringsFile file;
    if (xml.readNextStartElement() && (xml.name() != u"xliff" || xml.attributes().value("version").startsWith(u'2')))
        return schema::failure("It is not XLIFF 1.2. Have the translator's tool save it in that version.");
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"trans-unit") {
            file.entries.push_back(readUnit(xml));
        } else if (xml.name() == u"file") {
            const std::string language = xml.attributes().value("target-language").toString().toStdString();
            if (!file.language.empty() && !language.empty() && language != file.language)
                return schema::failure(fmt::format("It holds both {} and {}. Save each language in a file of its own.",
                                                   file.language, language));
            file.language = language.empty() ? file.language : language;
        }
    }
    if (xml.hasError())
        return schema::failure(fmt::format("Line {}: {}", xml.lineNumber(), xml.errorString().toStdString()));
    return file;
}

} // namespace bw::exchange
