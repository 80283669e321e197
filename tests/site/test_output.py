"""A build never harms a file that it did not write."""

import json

import pytest

from lights_out.site import output
from lights_out.site.toolchain import SiteError


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != output.RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_only_stale_unedited_files_of_ours_are_removed(tmp_path):
    output.write(tmp_path, {"index.html": b"1", "runtime/old.js": b"1", "edited.js": b"1"})
    (tmp_path / "runtime/theirs.js").write_bytes(b"theirs")
    (tmp_path / "edited.js").write_bytes(b"theirs")
    output.write(tmp_path, {"index.html": b"2", "runtime/new.js": b"2"})
    assert contents(tmp_path) == {
        "index.html": b"2",
        "runtime/new.js": b"2",
        "runtime/theirs.js": b"theirs",
        "edited.js": b"theirs",
    }


def test_a_file_in_the_way_stops_the_build_before_anything_is_written(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(SiteError, match=r"index\.html is in the way"):
        output.write(tmp_path, {"a.js": b"1", "index.html": b"1"})
    assert contents(tmp_path) == {"index.html": b"my home page"}


def test_a_record_cannot_reach_outside_its_folder(tmp_path):
    output.write(tmp_path / "site", {"a": b"same"})
    (tmp_path / "outside").write_bytes(b"same")
    record = json.loads((tmp_path / "site" / output.RECORD).read_text())
    record["files"]["../outside"] = record["files"]["a"]
    (tmp_path / "site" / output.RECORD).write_text(json.dumps(record))
    output.write(tmp_path / "site", {})
    assert contents(tmp_path) == {"outside": b"same"}


def test_a_folder_that_cannot_be_made_is_one_line(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SiteError, match="Cannot write"):
        output.write(tmp_path / "file", {"index.html": b""})
