"""From a file's bytes to nodes."""

from dataclasses import dataclass

import yaml
from yaml.reader import ReaderError

from game.content.faults import FaultLog, quoted
from game.content.files.limits import Refused
from game.content.files.measuring import measure
from game.content.files.nodes import Block, Items, Node, Place, Source, Word, as_id, heading
from game.content.files.syntax_errors import bad_syntax, unreadable_bytes

_NULL = "tag:yaml.org,2002:null"
_MERGE = "tag:yaml.org,2002:merge"


def parse(source: Source, faults: FaultLog) -> Block | None:
    """The file's top-level block, or None if it is past reading. Adds to `faults`."""
    try:
        data = source.files.read(source.name)
        measure(data)
        documents = [
            document
            for document in yaml.compose_all(data, yaml.CSafeLoader)
            if document.tag != _NULL
        ]
    except Refused as error:
        faults.add(Place(source, error.line, error.column).fault(str(error)))
    except ReaderError as error:
        faults.add(unreadable_bytes(error, data, source))
    except UnicodeDecodeError:
        # The one text that libyaml hands over unchecked is a tag's %-escapes.
        faults.add(source.start.fault("Tags that start with '!' are not allowed. Delete them."))
    except yaml.MarkedYAMLError as error:
        faults.extend(bad_syntax(error, data, source))
    else:
        return _Builder(source, faults).top(documents)
    return None


@dataclass(slots=True)
class _Builder:
    source: Source
    faults: FaultLog

    def top(self, documents: list[yaml.Node]) -> Block | None:
        if not documents:
            return Block.at(self.source.start)
        if len(documents) > 1:
            self._report(documents[1], "A file holds one table. Delete the '---' line above this.")
            return None
        top = self._node(documents[0], None)
        if isinstance(top, Block):
            return top
        self._report(
            documents[0],
            "The file should be made of 'name: value' lines, with a space after each ':' and "
            "no '-' in front.",
        )
        return None

    def _node(self, node: yaml.Node, key: Word | None) -> Node:
        if isinstance(node, yaml.ScalarNode):
            return self._word(node, key)
        if isinstance(node, yaml.MappingNode):
            return self._block(node, key)
        items = Items(self._node(item, None) for item in node.value)
        items.place, items.key = self._place(node), key
        return items

    def _word(self, node: yaml.ScalarNode, key: Word | None) -> Word:
        is_null = node.tag == _NULL
        word = Word("" if is_null and node.value == "~" else node.value)
        word.place, word.key, word.is_null = self._place(node), key, is_null
        return word

    def _block(self, node: yaml.MappingNode, key: Word | None) -> Block:
        block = Block.at(self._place(node), key)
        shared: dict[str, Node] = {}
        for name, value in node.value:
            if name.tag == _MERGE:
                self._share(value, shared)
            elif (word := self._key(name, block)) is not None:
                block[as_id(word)] = self._node(value, word)
        return block.holding(shared | block) if shared else block

    def _key(self, node: yaml.Node, block: Block) -> Word | None:
        if not isinstance(node, yaml.ScalarNode):
            self._report(node, "What comes before a ':' must be a plain name, with no brackets.")
        elif node.value.startswith(("\N{NO-BREAK SPACE}", "\N{IDEOGRAPHIC SPACE}")):
            self._report(node, "This line is indented with special spaces. Type ordinary ones.")
        elif (first := block.get(as_id(node.value))) is not None:
            self._report(
                node,
                f"{quoted(node.value)} is a duplicate: it is already on line "
                f"{heading(first).line}. Keep one of the two.",
            )
        else:
            return self._word(node, None)
        return None

    def _share(self, node: yaml.Node, shared: dict[str, Node]) -> None:
        """`<<: *a` or `<<: [*a, *b]`, of which the first to give a key wins."""
        for part in node.value if isinstance(node, yaml.SequenceNode) else [node]:
            if isinstance(part, yaml.MappingNode):
                for name, value in self._block(part, None).items():
                    shared.setdefault(name, value)
            else:
                self._report(part, "'<<' copies fields from a marked entry, as in '<<: *sword'.")

    def _place(self, node: yaml.Node) -> Place:
        return Place(self.source, node.start_mark.line + 1, node.start_mark.column + 1)

    def _report(self, node: yaml.Node, message: str) -> None:
        self.faults.add(self._place(node).fault(message))
