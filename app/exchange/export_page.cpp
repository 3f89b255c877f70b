#include "app/exchange/export_page.h"

#include "app/exchange/export_pack.h"
#include "app/storage/files.h"
#include "engine/content/settings.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <fmt/format.h>

#include <map>

namespace bw::exchange {
namespace {

// A browser holds the pack as one string, and the longest that it allows has room for little more.
constexpr int mostPageMegabytes = 256;

using PageBlanks = std::map<QByteArray, QByteArray>;

// Where packaging/web puts it, in the build tree as under any prefix.
QDir webRuntime()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/battlewright/web");
}

QByteArray runtimeFile(const QString& name)
{
    QFile file(webRuntime().filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray deflatedBase64(const QByteArray& bytes)
{
    constexpr int qtsOwnHeader = 4;
    return qCompress(bytes).mid(qtsOwnHeader).toBase64();
}

// A module in a data: address has no folder, so the imports between them go by bare names.
QByteArray importMap()
{
    QJsonObject imports;
    for (const QByteArray& folder : QByteArrayList{"module/", "page/"}) {
        for (const QString& name : QDir(webRuntime().filePath(folder)).entryList({"*.mjs"}, QDir::Files)) {
            QByteArray code = runtimeFile(folder + name);
            code.replace("from \"./", "from \"" + folder).replace("from \"../", "from \"");
            imports[folder + name] = QString("data:text/javascript;base64," + code.toBase64());
        }
    }
    return QJsonDocument(QJsonObject{{"imports", imports}}).toJson(QJsonDocument::Compact);
}

QByteArray pageText(const std::string& text)
{
    return QString::fromStdString(text).toHtmlEscaped().toUtf8();
}

// In one pass, so that nothing which fills a blank is read as a blank itself.
schema::Result<void> writePage(const QString& path, const PageBlanks& blanks)
{
    const QByteArray form = runtimeFile("page/page.html");
    QFile page(path);
    bool written = page.open(QIODevice::WriteOnly);
    const auto write = [&](const QByteArray& bytes) { written = written && page.write(bytes) == bytes.size(); };
    qsizetype from = 0;
    for (qsizetype open = 0; (open = form.indexOf("{{", from)) >= 0;) {
        const qsizetype close = form.indexOf("}}", open);
        const auto blank = blanks.find(form.mid(open + 2, close - open - 2));
        if (blank == blanks.end())
            return schema::failure("The web runtime is of another version. Install Battlewright again.");
        write(form.mid(from, open - from));
        write(blank->second);
        from = close + 2;
    }
    write(form.mid(from));
    if (!written || !page.flush())
        return schema::failure(page.errorString().toStdString());
    return {};
}

schema::Result<PageBlanks> offerBlanks(const content::Content& content, const PageOffer& offer)
{
    if (content.records(content::Kind::Troop).empty())
        return schema::failure("A page needs a troop to fight. Add one.", {"troops"});
    const std::string& name = content::settingsOf(content).name;
    PageBlanks blanks{{"title", pageText(name.empty() ? "Battlewright" : name)}, {"troop", {}}, {"route", {}}};
    if (offer.troop.empty() && offer.route.empty())
        return blanks;
    const bool walks = !offer.route.empty();
    return content.lookUp(walks ? content::Kind::Route : content::Kind::Troop, walks ? offer.route : offer.troop)
        .map([&](const content::RecordPtr& record) {
            blanks[walks ? "route" : "troop"] = pageText(record->key);
            return blanks;
        });
}

void warnOfFont(const content::Settings& settings, schema::Problems& warnings)
{
    if (settings.fontFile || settings.font == content::Settings().font)
        return;
    warnings.push_back({{"settings", settings.key, "font"},
                        fmt::format("The page does not carry “{}”, so it shows Inter where that is not installed. "
                                    "Give Settings a font file to carry one.",
                                    settings.font),
                        schema::Severity::Warning});
}

} // namespace

bool isPageName(const QString& path)
{
    return path.endsWith(u".html", Qt::CaseInsensitive) || path.endsWith(u".htm", Qt::CaseInsensitive);
}

schema::Result<void> checkWebRuntime()
{
    for (const char* part : {"module/battlewright.wasm", "module/battlewright.mjs", "page/page.html"}) {
        if (!webRuntime().exists(part))
            return schema::failure(
                fmt::format("A page needs the web runtime, and {} is missing. It is built only where emcc is found: "
                            "install emscripten, run CMake again, and build everything. Packs need none of this.",
                            webRuntime().filePath(part).toStdString()));
    }
    return {};
}

tl::expected<schema::Problems, schema::Problems> exportPage(const content::Content& content,
                                                            const content::AssetBytes& assetBytes,
                                                            const QString& pagePath, const QString& sourcePath,
                                                            const PageOffer& offer)
{
    const auto refusal = [](const schema::Problem& problem) { return tl::unexpected(schema::Problems{problem}); };
    if (storage::isSameFile(pagePath, sourcePath))
        return refusal(
            storage::fileFailure(pagePath, "is the file being exported. Give the page another name.").value());
    auto blanks = checkWebRuntime().and_then([&] { return offerBlanks(content, offer); });
    if (!blanks)
        return refusal(blanks.error());

    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return refusal({{}, "There is no room for a temporary file: " + scratch.errorString().toStdString()});
    const QString packPath = scratch.filePath("page.battlepack");
    auto warnings = exportPack(content, assetBytes, packPath, {});
    if (!warnings)
        return warnings;
    if (QFileInfo(packPath).size() > qint64{mostPageMegabytes} << 20)
        return refusal(
            {{},
             fmt::format("A page holds at most {} MB of art and sound. Export a pack instead.", mostPageMegabytes)});
    const auto pack = storage::readFile(packPath, mostPageMegabytes);
    if (!pack)
        return refusal(pack.error());

    blanks->insert({{"icon", runtimeFile("page/icon.svg").toBase64()},
                    {"modules", importMap()},
                    {"engine", deflatedBase64(runtimeFile("module/battlewright.wasm"))},
                    {"font400", deflatedBase64(runtimeFile("page/Inter-Regular.otf"))},
                    {"font600", deflatedBase64(runtimeFile("page/Inter-SemiBold.otf"))},
                    {"pack", QByteArray::fromRawData(pack->data(), std::ssize(*pack)).toBase64()}});
    const auto written =
        storage::replaceFile(pagePath, [&](const QString& draft) { return writePage(draft, *blanks); });
    if (!written)
        return refusal(written.error());
    warnOfFont(content::settingsOf(content), *warnings);
    return warnings;
}

} // namespace bw::exchange
