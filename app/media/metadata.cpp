#include "app/media/metadata.h"

#include "app/media/sounds.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>
#include <QtEndian>

#include <ogg/ogg.h>

#include <algorithm>
#include <array>
#include <vector>

namespace bw::media {
namespace {

using namespace std::string_view_literals;

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::find(names, name) != names.end();
}

std::string littleEndian32(std::size_t number)
{
    std::string bytes(4, '\0');
    qToLittleEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

std::string stripPng(std::string_view png)
{
    std::string kept(png.substr(0, 8));
    // A chunk is a length, a type, the data and a checksum.
    for (std::size_t at = 8; at + 12 <= png.size();) {
        const std::string_view chunk = png.substr(at, 12 + std::size_t{qFromBigEndian<quint32>(&png[at])});
        const std::string_view type = chunk.substr(4, 4);
        if (isOneOf(type,
                    {"IHDR", "PLTE", "IDAT", "IEND", "tRNS", "gAMA", "cHRM", "sRGB", "iCCP", "cICP", "sBIT", "pHYs"}))
            kept += chunk;
        at = type == "IEND" ? png.size() : at + chunk.size();
    }
    return kept;
}

// An Exif segment that says only which way up the picture is. Empty if it is upright.
std::string jpegOrientation(std::string_view jpeg)
{
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(jpeg.data(), std::ssize(jpeg)));
    // Exif's number for each QImageIOHandler::Transformation.
    constexpr std::array<char, 8> exifNumbers{1, 2, 4, 3, 6, 7, 5, 8};
    const char orientation = exifNumbers.at(QImageReader(&buffer).transformation().toInt());
    if (orientation == 1)
        return {};
    return std::string("\xFF\xE1\0\x22"
                       "Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"sv)
        + orientation + std::string(6, '\0');
}

std::string stripJpeg(std::string_view jpeg)
{
    constexpr quint8 startOfScan = 0xDA;
    constexpr quint8 endOfImage = 0xD9;
    constexpr quint8 firstApplication = 0xE0;
    std::string kept(jpeg.substr(0, 2));
    std::string orientation = jpegOrientation(jpeg);
    for (std::size_t at = 2; at + 2 <= jpeg.size();) {
        const auto marker = static_cast<quint8>(jpeg[at + 1]);
        if (jpeg[at] != '\xFF' || marker == 0xFF) {
            ++at;
            continue;
        }
        if (marker == endOfImage || at + 4 > jpeg.size())
            return kept += jpeg.substr(at, 2);
        std::size_t end = std::min(jpeg.size(), at + 2 + qFromBigEndian<quint16>(&jpeg[at + 2]));
        // A scan's data runs to the next marker that is neither an escaped 0xFF nor a restart.
        while (
            marker == startOfScan && end < jpeg.size()
            && (jpeg[end] != '\xFF' || end + 1 == jpeg.size() || jpeg[end + 1] == 0 || (jpeg[end + 1] & 0xF8) == 0xD0))
            ++end;
        const std::string_view segment = jpeg.substr(at, end - at);
        const std::string_view data = jpeg.substr(at + 4);
        if (marker < firstApplication || data.starts_with("JFIF\0"sv) || data.starts_with("ICC_PROFILE\0"sv)
            || (marker == firstApplication + 14 && data.starts_with("Adobe")))
            kept += segment;
        else if (marker == firstApplication + 1)
            kept += std::exchange(orientation, {});
        at = end;
    }
    return kept;
}

// Handles WebP and WAV, which are both RIFF files.
std::string stripRiff(std::string_view riff)
{
    constexpr char exifAndXmpFlags = 0x0C;
    std::string kept(riff.substr(8, 4));
    bool hasRemoved = false;
    // A chunk is a type, a length and the data, padded to an even length.
    for (std::size_t at = 12; at + 8 <= riff.size();) {
        const std::size_t length = qFromLittleEndian<quint32>(&riff[at + 4]);
        std::string chunk(riff.substr(at, 8 + length + length % 2));
        at += chunk.size();
        // A recorder that was stopped early leaves a length of 0, and the samples after it.
        if (chunk.starts_with("data") && length == 0)
            return std::string(riff);
        if (chunk.starts_with("VP8X") && chunk.size() > 8)
            chunk[8] = static_cast<char>(chunk[8] & ~exifAndXmpFlags);
        if (isOneOf(std::string_view(chunk).substr(0, 4),
                    {"fmt ", "fact", "data", "smpl", "VP8 ", "VP8L", "VP8X", "ALPH", "ANIM", "ANMF", "ICCP"}))
            kept += chunk;
        else
            hasRemoved = true;
    }
    return hasRemoved ? "RIFF" + littleEndian32(kept.size()) + kept : std::string(riff);
}

// A Vorbis or Opus comment header with only its loop points, padded with zeros to the same length.
std::string stripOggComments(std::string_view header)
{
    const bool isVorbis = header.starts_with("\x03vorbis");
    if (!isVorbis && !header.starts_with("OpusTags"))
        return std::string(header);
    std::size_t at = isVorbis ? 7 : 8;
    const auto takeNumber = [&]() -> std::size_t {
        return (at += 4) <= header.size() ? qFromLittleEndian<quint32>(&header[at - 4]) : header.size();
    };
    const std::size_t encoderLength = takeNumber();
    at += encoderLength;
    const std::string start(header.substr(0, at));
    std::string loops;
    std::size_t loopCount = 0;
    for (std::size_t left = takeNumber(); left > 0 && at < header.size(); --left) {
        const std::size_t length = takeNumber();
        const std::string_view comment = header.substr(std::min(at, header.size()), length);
        at += length;
        if (comment.size() > 4 && qstrnicmp(comment.data(), "LOOP", 4) == 0) {
            loops += littleEndian32(comment.size()).append(comment);
            ++loopCount;
        }
    }
    std::string stripped = start + littleEndian32(loopCount) + loops + (isVorbis ? "\x01" : "");
    stripped.resize(header.size());
    return stripped;
}

// The comments are the second packet, which starts the second page. It is rewritten in place, so no page moves.
std::string stripOgg(std::string_view ogg)
{
    constexpr std::size_t fixedHeaderBytes = 27;
    struct Page {
        std::size_t start, body, end, commentBytes;
    };
    std::vector<Page> pages;
    std::string comments;
    bool isComplete = false;
    for (std::size_t at = 0; !isComplete;) {
        if (at + fixedHeaderBytes > ogg.size())
            return std::string(ogg);
        const std::string_view lengths = ogg.substr(at + fixedHeaderBytes, static_cast<quint8>(ogg[at + 26]));
        Page page{at, at + fixedHeaderBytes + lengths.size(), at + fixedHeaderBytes + lengths.size(), 0};
        for (const char byte : lengths) {
            const auto length = static_cast<quint8>(byte);
            page.end += length;
            if (at > 0 && !isComplete) {
                page.commentBytes += length;
                isComplete = length < 255;
            }
        }
        if (page.end > ogg.size())
            return std::string(ogg);
        comments += ogg.substr(page.body, page.commentBytes);
        pages.push_back(page);
        at = page.end;
    }
    std::string stripped(ogg);
    comments = stripOggComments(comments);
    std::size_t written = 0;
    for (const Page& page : pages) {
        stripped.replace(page.body, page.commentBytes, comments, written, page.commentBytes);
        written += page.commentBytes;
        auto* bytes = reinterpret_cast<unsigned char*>(stripped.data());
        ogg_page whole{bytes + page.start, static_cast<long>(page.body - page.start), bytes + page.body,
                       static_cast<long>(page.end - page.body)};
        ogg_page_checksum_set(&whole);
    }
    return stripped;
}

} // namespace

LoopPoints loopPointsOf(std::string_view bytes)
{
    const auto sound = bytes.starts_with("OggS") ? SoundReader::open(std::string(bytes)) : schema::failure("");
    if (!sound)
        return {};
    // Stripping leaves only the loop's comments, near the start of the file.
    constexpr std::size_t nearTheStart = 4096;
    const QString comments = QString::fromLatin1(stripOgg(bytes).substr(0, nearTheStart));
    const auto seconds = [&](const char* name) {
        // The length of the next comment follows the digits, and is too short to begin with one.
        const QRegularExpression pattern(QLatin1String(name) + u"=(\\d+)"_qs,
                                         QRegularExpression::CaseInsensitiveOption);
        return pattern.match(comments).captured(1).toDouble() / sound->sampleRate();
    };
    const double start = seconds("LOOPSTART");
    const double length = seconds("LOOPLENGTH");
    if (start >= sound->seconds())
        return {};
    return {start, length > 0 && start + length < sound->seconds() ? start + length : 0};
}

std::optional<std::string> withoutMetadata(std::string_view bytes)
{
    std::string stripped;
    if (bytes.starts_with("\x89PNG"))
        stripped = stripPng(bytes);
    else if (bytes.starts_with("\xFF\xD8"))
        stripped = stripJpeg(bytes);
    else if (bytes.starts_with("RIFF") && bytes.size() >= 12)
        stripped = stripRiff(bytes);
    else if (bytes.starts_with("OggS"))
        stripped = stripOgg(bytes);
    return stripped.empty() || stripped == bytes ? std::nullopt : std::optional(std::move(stripped));
}

} // namespace bw::media
