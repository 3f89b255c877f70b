#include "app/exchange/export/export_page.h"

#include "app/exchange/export/resources.h"
#include "app/storage/disk.h"
#include "app/storage/files.h"
#include "engine/content/looks/skin.h"
#include "engine/content/records/settings.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <fmt/format.h>

#include <map>

namespace bw::exchange {
namespace {

// A browser holds the pack as one string, and its limit on string length allows little more than this.
constexpr int maxPageMegabytes = 256;

using PageBlanks = std::map<QByteArray, QByteArray>;

QDir webRuntime()
{
    return resourceFolder(QStringLiteral("web"));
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

// Fills the placeholders in one pass, so that inserted text is never read as a placeholder itself.
schema::Result<void> writePage(const QString& path, const PageBlanks& blanks)
{
    const QByteArray form = runtimeFile("page/page.html");
    std::vector<std::string_view> parts;
    const auto write = [&parts](QByteArrayView bytes) { parts.emplace_back(bytes.data(), bytes.size()); };
    qsizetype from = 0;
    for (qsizetype open = 0; (open = form.indexOf("{{", from)) >= 0;) {
        const qsizetype close = form.indexOf("}}", open);
        const auto blank = blanks.find(form.mid(open + 2, close - open - 2));
        if (blank == blanks.end())
            return schema::failure("The web runtime is of another version. Install Battlewright again.");
        write(QByteArrayView(form).sliced(from, open - from));
        write(blank->second);
        from = close + 2;
    }
    write(QByteArrayView(form).sliced(from));
    return storage::writeBytes(path, parts);
}

// Turns the pack at `path` into the page that holds it.
schema::Result<void> wrapInPage(const QString& path, PageBlanks blanks)
{
    if (QFileInfo(path).size() > qint64{maxPageMegabytes} << 20)
        return schema::failure(
            fmt::format("A page holds at most {} MB of art and sound. Export a pack instead.", maxPageMegabytes));
    return storage::readFile(path, maxPageMegabytes).and_then([&](const std::string& pack) {
        blanks.insert({{"icon", runtimeFile("page/icon.svg").toBase64()},
                       {"modules", importMap()},
                       {"engine", deflatedBase64(runtimeFile("module/battlewright.wasm"))},
                       {"font400", deflatedBase64(runtimeFile("page/Inter-Regular.otf"))},
                       {"font600", deflatedBase64(runtimeFile("page/Inter-SemiBold.otf"))},
                       {"pack", QByteArray::fromRawData(pack.data(), std::ssize(pack)).toBase64()}});
        return writePage(path, blanks);
    });
}

bool holdsPage(const QString& path)
{
    return storage::firstBytes(path, 1024).contains(R"(<meta name="generator" content="Battlewright">)");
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

void warnOfFont(const content::Content& content, schema::Problems& warnings)
{
    const content::Settings& settings = content::settingsOf(content);
    const auto* skin = content.find<content::Skin>(settings.skin.key);
    if (settings.fontFile || (skin && skin->font) || settings.font == content::Settings().font)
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
        if (!QFileInfo(webRuntime().filePath(part)).isReadable())
            return schema::failure(
                fmt::format("A page needs the web runtime, and {} is missing. It is built only where emcc is found: "
                            "install emscripten, run CMake again, and build everything. Packs need none of this.",
                            webRuntime().filePath(part).toStdString()));
    }
    return {};
}

Exported exportPage(const content::Content& content, const content::AssetBytes& assetBytes, const QString& pagePath,
                    const QString& sourcePath, const PageOffer& offer, const ExportControl& control)
{
    if (storage::isSameFile(pagePath, sourcePath))
        return refusedExport(
            storage::fileFailure(pagePath, "is the file being exported. Give the page another name.").value());
    auto blanks = checkWebRuntime().and_then([&] { return offerBlanks(content, offer); });
    if (!blanks)
        return refusedExport(blanks.error());

    Exported warnings = checkForExport(content);
    if (!warnings)
        return warnings;
    const auto needed = pageContent(content, offer);
    if (!needed)
        return tl::unexpected(needed.error());
    const auto write = [&](const QString& draft) {
        return draftPack(*needed, assetBytes, draft, control).and_then([&](const schema::Problems& more) {
            warnings->insert(warnings->end(), more.begin(), more.end());
            return wrapInPage(draft, *blanks);
        });
    };
    const auto written = storage::replaceFile(
        pagePath, write,
        control.replacesAnyFile ? storage::ReplaceCheck() : storage::onlyReplace("an exported page", holdsPage));
    if (!written)
        return refusedExport(written.error());
    warnOfFont(content, *warnings);
    return warnings;
}

} // namespace bw::exchange
