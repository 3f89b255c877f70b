#include "app/exchange/rpgmaker/art.h"

#include <QPainter>

// The window's picture as a skin, and the rest of Settings' look and sound.
namespace bw::exchange::rpgmaker {
namespace {

// The picture has four quarters: the background, the frame, a pattern, and the cursor over the colours.
constexpr int quarter = 96;
constexpr int frameSide = 24;

QImage windowPicture(Conversion& conversion)
{
    // No data names this picture, so a game that was copied without its folder is not missing it.
    if (fileInGame(conversion.game, "img/system").isEmpty())
        return {};
    const QImage picture = loadImage(conversion, "system", "Window");
    return picture.width() >= 2 * quarter && picture.height() >= 2 * quarter ? picture : QImage();
}

QImage tonedBackground(const Game& game, const QImage& picture, QSize size)
{
    QImage back = picture.copy(0, 0, quarter, quarter).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter(&back).fillRect(back.rect(), QBrush(picture.copy(0, quarter, quarter, quarter)));
    back.convertTo(QImage::Format_ARGB32);
    const auto toned = [&game](int level, int channel) {
        return std::clamp(level + whole(at(game.system["windowTone"], channel)), 0, 255);
    };
    for (int y = 0; y < back.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(back.scanLine(y)), back.width()))
            pixel = qRgba(toned(qRed(pixel), 0), toned(qGreen(pixel), 1), toned(qBlue(pixel), 2), qAlpha(pixel));
    }
    return back;
}

// A whole window of a middling size, so that its pattern is little distorted when it is stretched.
QImage drawnWindow(const Game& game, const QImage& picture, const QImage& back)
{
    constexpr int margin = 4;
    QImage window(back.size().grownBy({margin, margin, margin, margin}), QImage::Format_ARGB32_Premultiplied);
    window.fill(Qt::transparent);
    QPainter painter(&window);
    const Value& opacity = game.system["advanced"]["windowOpacity"];
    painter.setOpacity((opacity.isNull() ? 192 : opacity.number()) / 255);
    painter.drawImage(margin, margin, back);
    painter.setOpacity(1);
    const auto edges = [](int length) { return std::array{0, frameSide, length - frameSide, length}; };
    const std::array from = edges(quarter);
    const std::array x = edges(window.width());
    const std::array y = edges(window.height());
    for (std::size_t row = 0; row < 3; ++row) {
        // The frame's middle holds the scroll arrows.
        for (std::size_t column = 0; column < 3; column += row == 1 ? 2 : 1)
            painter.drawImage(
                QRect(x[column], y[row], x[column + 1] - x[column], y[row + 1] - y[row]), picture,
                QRect(quarter + from[column], from[row], from[column + 1] - from[column], from[row + 1] - from[row]));
    }
    return window;
}

} // namespace

std::string textColor(Conversion& conversion, int number)
{
    // For a game whose picture is missing or encrypted.
    constexpr std::array usual{"#ffffff", "#20a0d6", "#ff784c", "#66cc40", "#99ccff", "#ccc0ff", "#ffffa0", "#808080",
                               "#c0c0c0", "#2080cc", "#ff3810", "#00a010", "#3e9ade", "#a098ff", "#ffcc20", "#000000",
                               "#84aaff", "#ffff40", "#ff2020", "#202040", "#e08040", "#f0c040", "#4080c0", "#40c0f0",
                               "#80ff80", "#c08080", "#8080ff", "#ff80ff", "#00a040", "#00e060", "#a060e0", "#c080ff"};
    std::vector<std::string>& colors = conversion.textColors;
    if (colors.empty()) {
        const QImage picture = windowPicture(conversion);
        for (int index = 0; index < std::ssize(usual); ++index) {
            const QPoint middle(quarter + index % 8 * 12 + 6, 144 + index / 8 * 12 + 6);
            colors.push_back(picture.isNull() ? usual[index] : picture.pixelColor(middle).name().toStdString());
        }
    }
    return colors[number >= 0 && number < std::ssize(colors) ? number : 0];
}

std::string addSkin(Conversion& conversion)
{
    const Game& game = conversion.game;
    const int ownSize = whole(game.system["advanced"]["fontSize"]);
    const int textSize = ownSize > 0 ? std::clamp(ownSize, 8, 72) : 28;
    Value skin = Object{{"window_color", "#202848c0"},
                        {"border_color", "#ffffff"},
                        {"border_width", 3},
                        {"corner_radius", 6},
                        {"padding", game.mz ? 12 : 18},
                        {"font", fontAsset(conversion, false)},
                        {"number_font", fontAsset(conversion, true)},
                        {"text_size", textSize},
                        {"text_color", textColor(conversion, 0)},
                        {"accent_color", textColor(conversion, 16)},
                        {"good_color", textColor(conversion, 24)},
                        {"bad_color", textColor(conversion, 2)},
                        {"outline_color", "#000000"},
                        {"text_shadow", true},
                        {"letters_per_second", 60},
                        {"track_color", textColor(conversion, 19)},
                        {"round_gauges", false}};
    if (const QImage picture = windowPicture(conversion); !picture.isNull()) {
        const QImage back = tonedBackground(game, picture, {5 * quarter, 2 * quarter});
        const QColor mean = back.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
        skin.set("window_color", mean.name().toStdString());
        skin.set("window_image", addImage(conversion, "Window", drawnWindow(game, picture, back)));
        for (const char* slice : {"slice_left", "slice_top", "slice_right", "slice_bottom"})
            skin.set(slice, frameSide);
    }
    return conversion.addNew(content::Kind::Skin, game.mz ? "RPG Maker MZ" : "RPG Maker MV", std::move(skin));
}

Object lookAndSound(Conversion& conversion)
{
    const Value& system = conversion.game.system;
    const auto effect = [&](int index) { return tunedSound(conversion, "se", at(system["sounds"], index)); };
    const QSize screen = layoutOf(conversion.game).screen;
    List spots;
    for (int place = 0; place < heroesInLine; ++place)
        spots.emplace_back(spotOnStage(conversion.game, 600 + 32 * place, 280 + 48 * place));
    return {{"stage_width", screen.width()},
            {"stage_height", screen.height()},
            {"view", system["optSideView"].flag() ? "side" : "front"},
            {"hero_spots", spots},
            {"shrinks_battlers", false},
            {"skin", addSkin(conversion)},
            {"screen", addScreen(conversion)},
            {"battle_music", tunedSound(conversion, "bgm", system["battleBgm"])},
            {"victory_music", tunedSound(conversion, "me", system["victoryMe"])},
            {"defeat_music", tunedSound(conversion, "me", system["defeatMe"])},
            {"cursor_sound", effect(0)},
            {"confirm_sound", effect(1)},
            {"cancel_sound", effect(2)},
            {"refuse_sound", effect(3)},
            {"hit_sound", effect(10)},
            {"fall_sound", effect(11)},
            {"miss_sound", effect(17)}};
}

} // namespace bw::exchange::rpgmaker
