#include "app/exchange/text/record_file.h"

#include "app/exchange/text/json_lines.h"
#include "app/storage/files.h"
#include "engine/content/keys.h"
#include "engine/content/looks/looks.h"
#include "engine/content/variants.h"
#include "engine/schema/conform.h"
#include "engine/schema/digest.h"
#include "engine/schema/json.h"

#include <QDir>
#include <QRegularExpression>

#include <fmt/format.h>

namespace bw::exchange {
namespace {

constexpr std::string_view positionKey = "position";

std::string atLine(const QString& path, int line, const std::string& message)
{
    return fmt::format("{}, line {}: {}", path.toStdString(), line, message);
}

// `problem`'s path is within the text.
tl::unexpected<schema::Problem> faultInText(const QString& path, std::string_view text, const schema::Problem& problem)
{
    return schema::failure(atLine(path, lineOfPath(text, problem.path), schema::toText(problem)));
}

schema::Result<schema::Value> parseObjectIn(const QString& path, std::string_view text)
{
    auto value = schema::parseJson(text);
    if (value && value->isObject())
        return value;
    if (value)
        return faultInText(path, text, {.message = "It should hold one JSON object, in { }."});
    if (const auto conflict = findMarkedConflict(text)) {
        return schema::failure(atLine(path, conflict->line,
                                      "A merge has left a conflict marker here. Keep one side, and delete the "
                                      "lines of <<<<<<<, ======= and >>>>>>>."));
    }
    static const QRegularExpression place(QStringLiteral("parse error at line (\\d+), (column \\d+): "));
    QString message = QString::fromStdString(value.error().message);
    const QRegularExpressionMatch match = place.match(message);
    if (!match.hasMatch())
        return schema::failure(atLine(path, std::max(1, lineOfRepeatOrDepth(text)), value.error().message));
    message.replace(match.capturedStart(), match.capturedLength(), match.captured(2) + ", ");
    return schema::failure(atLine(path, match.captured(1).toInt(), message.toStdString()));
}

// A name that Windows forbids gets a leading _, which no key has.
QString fileStemOf(const std::string& key)
{
    const QString stem = QString::fromStdString(key);
    return storage::isDeviceName(stem) ? u'_' + stem : stem;
}

// In Indic scripts, a key and its decomposed form are both valid keys, so a file name may be ambiguous.
bool hasTwoSpellings(content::Kind kind, const std::string& key)
{
    const QString name = QString::fromStdString(key);
    const QString apart = name.normalized(QString::NormalizationForm_D);
    return name != name.normalized(QString::NormalizationForm_C)
        || (name != apart && content::keyFault(kind, apart.toStdString()).empty());
}

// The bytes are named by the record's key, since two assets may have come from files of one name.
QString assetBytesName(const QString& stem, const std::string& file)
{
    static const QRegularExpression plain(QStringLiteral("\\A(?!json\\z)[a-z0-9]{1,10}\\z"),
                                          QRegularExpression::CaseInsensitiveOption);
    const QString suffix = QFileInfo(QString::fromStdString(file)).suffix();
    return stem + u'.' + (suffix.contains(plain) ? suffix : QStringLiteral("bin"));
}

// Accepts either Unicode form of the name, since the two files may have come from different systems.
QString assetBytesBeside(const QFileInfo& json, const std::string& key, const std::string& file)
{
    const QString stem = json.completeBaseName();
    const QString usual = fileStemOf(key);
    for (const QString& each : {stem, usual, usual.normalized(QString::NormalizationForm_D)}) {
        if (QString path = json.dir().filePath(assetBytesName(each, file)); QFileInfo::exists(path))
            return path;
    }
    return json.dir().filePath(assetBytesName(usual, file));
}

schema::Result<RecordFile> parseRecordFile(content::Kind kind, const QString& path, std::string_view text)
{
    auto value = parseObjectIn(path, text);
    if (!value)
        return tl::unexpected(value.error());
    const QFileInfo file(path);
    std::string key = keyOfFileStem(kind, file.completeBaseName());
    if (const schema::Value& stated = (*value)["key"]; !stated.isNull()) {
        if (!isSameName(QString::fromStdString(stated.text()), QString::fromStdString(key)))
            return faultInText(path, text,
                               {{"key"}, "It differs from the file's name. Remove it, or rename the file."});
        if (content::keyFault(kind, stated.text()).empty())
            key = stated.text();
    }
    const schema::Value position = (*value)[positionKey];
    if (!position.isNull() && !position.isNumber())
        return faultInText(path, text, {{std::string(positionKey)}, "It should be a number, without quotes."});
    value->erase(positionKey);
    value->set("key", key);

    RecordFile read{.path = path, .position = position.isNull() ? noPosition : position.number()};
    if (kind == content::Kind::Asset) {
        read.bytesPath = assetBytesBeside(file, key, (*value)["file"].text());
        value->erase("hash");
        if (QFileInfo(read.bytesPath).isFile()) {
            const auto bytes = storage::readFile(read.bytesPath, maxAssetFileMegabytes);
            if (!bytes)
                return tl::unexpected(bytes.error());
            value->set("hash", schema::sha256(*bytes));
        }
    }
    // Whoever types a variant by hand need not list what it overrides.
    if (!(*value)["base"].text().empty() && (*value)["overrides"].isNull() && content::followsItsBase(kind)) {
        const std::vector<std::string> given = content::givenPlaces(kind, *value);
        value->set("overrides", schema::Value::List(given.begin(), given.end()));
    }
    const auto conformed = schema::conform(content::info(kind).type(), *value);
    if (!conformed)
        return faultInText(path, text, conformed.error());
    read.record = content::info(kind).decode(*conformed);
    return read;
}

} // namespace

std::string keyOfFileStem(content::Kind kind, const QString& stem)
{
    if (stem.startsWith(u'_') && storage::isDeviceName(stem.mid(1)))
        return stem.mid(1).toStdString();
    const std::string key = stem.toStdString();
    return content::keyFault(kind, key).empty() ? key : stem.normalized(QString::NormalizationForm_C).toStdString();
}

bool isSameName(const QString& one, const QString& other)
{
    return one == other
        || one.normalized(QString::NormalizationForm_C) == other.normalized(QString::NormalizationForm_C);
}

RecordFile readRecordFile(content::Kind kind, const QString& path)
{
    if (const std::string fault = content::keyFault(kind, keyOfFileStem(kind, QFileInfo(path).completeBaseName()));
        !fault.empty())
        return {.path = path, .fault = path.toStdString() + ": The file's name is the record's key. " + fault};
    const auto text = storage::readFile(path, maxJsonMegabytes);
    if (!text)
        return {.path = path, .fault = text.error().message};
    auto read = parseRecordFile(kind, path, *text);
    if (read)
        return std::move(*read);

    RecordFile faulty{.path = path, .fault = read.error().message};
    if (const auto conflict = findMarkedConflict(*text)) {
        const auto first = parseRecordFile(kind, path, conflict->first);
        const auto second = parseRecordFile(kind, path, conflict->second);
        if (first && second) {
            faulty.sides = {first->record, second->record};
            faulty.position = first->position;
            faulty.bytesPath = first->bytesPath;
        }
    }
    return faulty;
}

schema::Result<schema::Value> readJsonObject(const QString& path)
{
    return storage::readFile(path, maxJsonMegabytes).and_then([&path](const std::string& text) {
        return parseObjectIn(path, text);
    });
}

std::string recordFileText(content::Kind kind, const content::Record& record, double position)
{
    const content::KindInfo& info = content::info(kind);
    schema::Value value = schema::withoutDefaults(info.type(), info.encode(record));
    if (!hasTwoSpellings(kind, record.key))
        value.erase("key");
    if (kind == content::Kind::Asset)
        value.erase("hash");
    // An empty list is written out, because without one the variant's fields would be read as overrides.
    if (record.overrides.empty() && !content::ignoredPlaces(kind, record).empty())
        value.set("overrides", schema::Value::List());
    if (position != noPosition)
        value.editObject().insert(value.editObject().begin(), {std::string(positionKey), position});
    return schema::toJson(value, schema::JsonLayout::Indented) + '\n';
}

QString recordFileName(const content::RecordId& record)
{
    return QString::fromStdString(
        fmt::format("{}/{}.json", content::info(record.kind).key, fileStemOf(record.key).toStdString()));
}

QString assetFileName(const content::Record& asset)
{
    return QStringLiteral("assets/")
        + assetBytesName(fileStemOf(asset.key), static_cast<const content::Asset&>(asset).file);
}

schema::Problem inFolder(const QString& folder, const schema::Problem& problem)
{
    const auto record = content::recordOf(problem.path);
    const QString path = record ? QDir(folder).filePath(recordFileName(*record)) : QString();
    const auto text = storage::readFile(path, maxJsonMegabytes);
    if (!text)
        return problem;
    schema::Problem within = problem;
    within.path.erase(within.path.begin(), within.path.begin() + 2);
    return {{}, faultInText(path, *text, within).value().message, problem.severity};
}

} // namespace bw::exchange
