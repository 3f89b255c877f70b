#include "app/exchange/rpgmaker/art.h"

#include "app/media/fonts.h"
#include "app/media/images.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace bw::exchange::rpgmaker {
namespace {

// MV names its font in a style sheet.
std::string fontFileOf(const Game& game, bool forNumbers)
{
    if (game.mz)
        return game.system["advanced"][forNumbers ? "numberFontFilename" : "mainFontFilename"].text();
    static const QRegularExpression url(QStringLiteral(R"re(url\(\s*["']?([^"')]+))re"));
    const std::string sheet = storage::readFile(fileInGame(game, "fonts/gamefont.css"), 1).value_or("");
    return forNumbers ? "" : url.match(QString::fromStdString(sheet)).captured(1).trimmed().toStdString();
}

} // namespace

std::string fontAsset(Conversion& conversion, bool forNumbers)
{
    const std::string file = fontFileOf(conversion.game, forNumbers);
    return madeOnce(conversion, "font " + file, [&] {
        if (file.empty())
            return std::string();
        const QString path = fileInGame(conversion.game, "fonts/" + file);
        auto font = storage::readFile(path, media::maxAssetBytes >> 20).and_then(media::asOpenType);
        if (!font) {
            conversion.missingFiles.insert("fonts/" + file);
            return std::string();
        }
        const std::string name = QFileInfo(path).completeBaseName().toStdString();
        const std::string ending = font->starts_with("OTTO") ? ".otf" : ".ttf";
        return conversion.addNew(
            content::Kind::Asset, name,
            Object{{"media", "font"}, {"file", name + ending}, {"hash", conversion.store(std::move(*font))}});
    });
}

} // namespace bw::exchange::rpgmaker
