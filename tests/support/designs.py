"""Layered Photoshop files."""

from PIL import Image, ImageDraw
from psd_tools import PSDImage
from psd_tools.constants import Tag
from psd_tools.psd import descriptor, engine_data
from psd_tools.psd.tagged_blocks import TaggedBlock, TypeToolObjectSetting

ENGINE = """<< /EngineDict << /Editor << /Text (\xfe\xff) >>
/ParagraphRun << /RunArray [ << /ParagraphSheet << /Properties << /Justification {side} >> >> >> ] /RunLengthArray [ {length} ] >>
/StyleRun << /RunArray [ << /StyleSheet << /StyleSheetData << /Font 0 /FontSize {size:.1f} /FauxBold true >> >> >> ] /RunLengthArray [ {length} ] >> >>
/ResourceDict << /FontSet [ << /Name (\xfe\xff\0A) >> ] >> >>"""


class Psd:
    def __init__(self, size=(300, 500), mode="RGB"):
        self.document = PSDImage.new(mode, size)

    def add(self, name, box, colour, inside=None, oval=False, **settings):
        picture = Image.new("RGBA", box[2:], (0, 0, 0, 0) if oval else colour)
        if oval:
            ImageDraw.Draw(picture).ellipse((0, 0, box[2] - 1, box[3] - 1), colour)
        return self.paste(name, box[:2], picture, inside, **settings)

    def paste(self, name, corner, picture, inside=None, **settings):
        layer = self.document.create_pixel_layer(picture, left=corner[0], top=corner[1])
        if inside is not None:
            inside.append(layer)
        for key, value in {"name": name, **settings}.items():
            setattr(layer, key, value)
        return layer

    def group(self, name, **settings):
        group = self.document.create_group()
        for key, value in {"name": name, **settings}.items():
            setattr(group, key, value)
        return group

    def typed(self, layer, text, size, side=2, transform=(1, 0, 0, 1)):
        """Makes it a text layer, which psd-tools can read and has no way to add."""
        layer.remove_mask()
        engine = ENGINE.format(side=side, length=len(text) + 1, size=size).encode("latin-1")
        data = descriptor.DescriptorBlock(classID=b"TxLr")
        data[b"Txt "] = descriptor.String(text)
        data[b"EngineData"] = descriptor.RawData(engine_data.EngineData.frombytes(engine))
        setting = TypeToolObjectSetting(
            1, (*transform, 0, 0), 50, data, 1, descriptor.DescriptorBlock(classID=b"warp")
        )
        layer.tagged_blocks[Tag.TYPE_TOOL_OBJECT_SETTING] = TaggedBlock(
            key=Tag.TYPE_TOOL_OBJECT_SETTING, data=setting
        )

    def save(self, path):
        self.document.save(path)
        return path
