#include "app/exchange/rpgmaker/art.h"

#include "app/media/images.h"
#include "app/media/metadata.h"
#include "app/storage/files.h"

#include <QBuffer>
#include <QColor>
#include <QDir>

// Pictures, sounds and backgrounds.
namespace bw::exchange::rpgmaker {
namespace {

using content::Kind;

constexpr int iconColumns = 16;

std::optional<std::string> fileBytes(Conversion& conversion, const std::string& stem, const std::string& suffix)
{
    const std::string file = stem + suffix;
    if (conversion.missingFiles.contains(file) || conversion.encryptedFiles.contains(file))
        return std::nullopt;
    if (const QString path = fileInGame(conversion.game, file); !path.isEmpty()) {
        auto bytes = storage::readFile(path, media::maxAssetBytes >> 20);
        if (bytes)
            return std::move(*bytes);
        conversion.warn(Cause::Art, bytes.error().message);
    }
    const bool encrypted = !fileInGame(conversion.game, file + "_").isEmpty()
        || !fileInGame(conversion.game, stem + (suffix == ".png" ? ".rpgmvp" : ".rpgmvo")).isEmpty();
    (encrypted ? conversion.encryptedFiles : conversion.missingFiles).insert(file);
    return std::nullopt;
}

std::string addAsset(Conversion& conversion, const std::string& name, bool isSound, std::string bytes,
                     Value fields = Object())
{
    const std::string stem = name.substr(name.rfind('/') + 1);
    fields.set("media", isSound ? "sound" : "image");
    fields.set("file", stem + (isSound ? ".ogg" : ".png"));
    fields.set("hash", conversion.store(std::move(bytes)));
    return conversion.addNew(Kind::Asset, stem, std::move(fields));
}

// A side-view sheet holds 18 motions of three cells each, in three blocks that are read downwards.
List sideViewPoses()
{
    struct SheetMotion {
        const char* stance;
        int number;
        int framesEach;
    };
    constexpr std::array<SheetMotion, 10> motions{{{"idle", 0, 12},
                                                   {"ready", 1, 12},
                                                   {"guard", 3, 12},
                                                   {"recoil", 4, 7},
                                                   {"jump", 5, 12},
                                                   {"lunge", 7, 8},
                                                   {"cast", 10, 12},
                                                   {"cheer", 13, 12},
                                                   {"weary", 14, 16},
                                                   {"fallen", 17, 12}}};
    // Sequences and states ask for these by name.
    constexpr std::array<SheetMotion, 9> named{{{"thrust", 6, 12},
                                                {"swing", 7, 12},
                                                {"missile", 8, 12},
                                                {"skill", 9, 12},
                                                {"spell", 10, 12},
                                                {"item", 11, 12},
                                                {"abnormal", 15, 12},
                                                {"sleep", 16, 12},
                                                {"dead", 17, 12}}};
    List poses;
    const auto add = [&poses](const SheetMotion& motion, bool isNamed) {
        poses.emplace_back(Object{{"stance", isNamed ? "named" : motion.stance},
                                  {"name", isNamed ? motion.stance : ""},
                                  {"first", motion.number % 6 * 9 + motion.number / 6 * 3 + 1},
                                  {"count", 3},
                                  {"frames_each", motion.framesEach}});
    };
    for (const SheetMotion& motion : motions)
        add(motion, false);
    for (const SheetMotion& motion : named)
        add(motion, true);
    return poses;
}

void turnHue(QImage& image, int hue)
{
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width())) {
            if (qAlpha(pixel) == 0)
                continue;
            if (const QColor color = QColor::fromRgba(pixel).toHsv(); color.hsvHue() >= 0)
                pixel =
                    QColor::fromHsv((color.hsvHue() + hue) % 360, color.hsvSaturation(), color.value(), color.alpha())
                        .rgba();
        }
    }
}

} // namespace

QString fileInGame(const Game& game, const std::string& relative)
{
    QString path = game.root;
    for (const QString& part : QString::fromStdString(relative).split(u'/', Qt::SkipEmptyParts)) {
        const QDir folder(path);
        if (part != u".." && folder.exists(part)) {
            path = folder.filePath(part);
            continue;
        }
        const QStringList entries = folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Unsorted);
        const auto found = std::find_if(entries.begin(), entries.end(), [&part](const QString& entry) {
            return entry.normalized(QString::NormalizationForm_C)
                       .compare(part.normalized(QString::NormalizationForm_C), Qt::CaseInsensitive)
                == 0;
        });
        if (found == entries.end())
            return {};
        path = folder.filePath(*found);
    }
    return path;
}

std::string madeOnce(Conversion& conversion, const std::string& identity, const std::function<std::string()>& make)
{
    const auto [place, isNew] = conversion.shared.try_emplace(identity);
    if (isNew)
        place->second = make();
    return place->second;
}

QImage loadImage(Conversion& conversion, const std::string& folder, const std::string& name, int hue)
{
    const std::string stem = fmt::format("img/{}/{}", folder, name);
    const auto bytes = name.empty() ? std::nullopt : fileBytes(conversion, stem, ".png");
    if (!bytes)
        return {};
    const auto decoded = media::decodeImage(*bytes);
    if (!decoded) {
        conversion.missingFiles.insert(stem + ".png");
        conversion.warn(Cause::Art, fmt::format("{}.png: {}", stem, decoded.error().message));
        return {};
    }
    QImage image = decoded->convertToFormat(QImage::Format_ARGB32);
    if (const int turn = (hue % 360 + 360) % 360; turn != 0)
        turnHue(image, turn);
    return image;
}

std::string addImage(Conversion& conversion, const std::string& name, const QImage& image, Value fields)
{
    constexpr int quickCompression = 80;
    QBuffer png;
    image.save(&png, "png", quickCompression);
    return addAsset(conversion, name, false, png.data().toStdString(), std::move(fields));
}

std::string imageAsset(Conversion& conversion, const std::string& folder, const std::string& name, int hue, Crop crop)
{
    return madeOnce(conversion, fmt::format("image {}/{} {} {}", folder, name, hue, crop.cell), [&] {
        const QImage image = loadImage(conversion, folder, name, hue);
        const QSize size(image.width() / crop.columns, image.height() / crop.rows);
        if (size.isEmpty())
            return std::string();
        const QPoint corner(crop.cell % crop.columns * size.width(), crop.cell / crop.columns * size.height());
        return addImage(conversion, folder == "faces" ? name + " face" : name, image.copy(QRect(corner, size)));
    });
}

static std::string soundWith(Conversion& conversion, const std::string& folder, const std::string& name, int volume,
                             int pitch)
{
    const std::string stem = fmt::format("audio/{}/{}", folder, name);
    return madeOnce(conversion, fmt::format("sound {} {} {}", volume, pitch, stem), [&] {
        auto bytes = name.empty() ? std::nullopt : fileBytes(conversion, stem, ".ogg");
        if (!bytes)
            return std::string();
        const media::LoopPoints loop = folder == "bgm" ? media::loopPointsOf(*bytes) : media::LoopPoints();
        return addAsset(
            conversion, name, true, std::move(*bytes),
            Object{{"volume", volume}, {"pitch", pitch}, {"loop_start", loop.start}, {"loop_end", loop.end}});
    });
}

std::string soundAsset(Conversion& conversion, const std::string& folder, const std::string& name)
{
    return soundWith(conversion, folder, name, 0, 100);
}

std::string tunedSound(Conversion& conversion, const std::string& folder, const Value& audio)
{
    const bool isSilent = !audio["volume"].isNull() && volumeOf(audio) == 0;
    return isSilent ? "" : soundWith(conversion, folder, audio["name"].text(), volumeOf(audio), pitchOf(audio));
}

std::string sideViewSheet(Conversion& conversion, const std::string& name)
{
    return madeOnce(conversion, "sheet " + name, [&] {
        const QImage sheet = loadImage(conversion, "sv_actors", name);
        if (sheet.isNull())
            return std::string();
        return addImage(conversion, name, sheet, Object{{"columns", 9}, {"rows", 6}, {"poses", sideViewPoses()}});
    });
}

std::string faceAsset(Conversion& conversion, const std::string& name, int index)
{
    return imageAsset(conversion, "faces", name, 0, {4, 2, std::clamp(index, 0, 7)});
}

std::string singleIcon(Conversion& conversion, int index)
{
    return madeOnce(conversion, fmt::format("icon {}", index), [&] {
        const QImage all = loadImage(conversion, "system", "IconSet");
        const int side = all.width() / iconColumns;
        if (side == 0 || index / iconColumns >= all.height() / side)
            return std::string();
        return addImage(conversion, fmt::format("Icon {}", index),
                        all.copy(index % iconColumns * side, index / iconColumns * side, side, side));
    });
}

Object iconFields(Conversion& conversion, int index)
{
    // A sheet has no more rows than this, so a long set becomes several.
    constexpr int mostRows = 64;
    constexpr int inSheet = mostRows * iconColumns;
    if (index <= 0)
        return {};
    const int part = index / inSheet;
    const std::string sheet = madeOnce(conversion, fmt::format("icons {}", part), [&] {
        const QImage all = loadImage(conversion, "system", "IconSet");
        const int side = all.width() / iconColumns;
        const int rows = side == 0 ? 0 : std::min(mostRows, all.height() / side - part * mostRows);
        if (rows <= 0)
            return std::string();
        return addImage(conversion, part == 0 ? "Icons" : fmt::format("Icons {}", part + 1),
                        all.copy(0, part * mostRows * side, iconColumns * side, rows * side),
                        Object{{"columns", iconColumns}, {"rows", rows}});
    });
    return sheet.empty() ? Object() : Object{{"icon", sheet}, {"icon_cell", index % inSheet + 1}};
}

// A picture of the usual size is larger than the screen, which shows its top, or from the side its bottom.
static std::string backdropImage(Conversion& conversion, const std::string& folder, const std::string& name)
{
    return madeOnce(conversion, fmt::format("image {}/{}", folder, name), [&] {
        constexpr QSize usual(1000, 740);
        constexpr QSize shown(816, 624);
        QImage image = loadImage(conversion, folder, name);
        if (image.size() == usual) {
            const int top = conversion.game.system["optSideView"].flag() ? usual.height() - shown.height() : 0;
            image = image.copy(QRect(QPoint((usual.width() - shown.width()) / 2, top), shown));
        }
        return image.isNull() ? std::string() : addImage(conversion, name, image);
    });
}

std::string backgroundOf(Conversion& conversion, const std::string& floor, const std::string& walls)
{
    return madeOnce(conversion, fmt::format("background {}|{}", floor, walls), [&] {
        // A fallback gradient, which the pictures cover.
        List layers{typed("gradient", {{"from", "#27305a"}, {"to", "#8a7fa8"}, {"bottom", 36}}),
                    typed("gradient", {{"from", "#4d6b58"}, {"to", "#22332c"}, {"top", 36}})};
        for (const std::string& image :
             {backdropImage(conversion, "battlebacks1", floor), backdropImage(conversion, "battlebacks2", walls)}) {
            if (!image.empty())
                layers.push_back(typed("image", {{"image", image}, {"fit", "stretch"}}));
        }
        return conversion.addNew(Kind::Background, floor.empty() ? "Battleground" : floor, Object{{"layers", layers}});
    });
}

std::string colorText(const Value& channels)
{
    const auto channel = [&](int index) { return std::clamp(whole(at(channels, index)), 0, 255); };
    return fmt::format("#{:02x}{:02x}{:02x}", channel(0), channel(1), channel(2));
}

} // namespace bw::exchange::rpgmaker
