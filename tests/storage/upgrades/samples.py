import re


def comparable(printed):
    """Without local times, the last digits of a float, and the fields that `review` and the CSV have gained."""
    if printed.partition("\r\n")[0].endswith(",game_moves,reason,pack_file"):
        printed = re.sub(r'(,("[^"\r]*"|[^,\r]*)){2},(pack_file)?\r\n', "\r\n", printed)
    printed = re.sub(r',\d{4}-\d\d-\d\d[^,]*,|, "taught": "\w+"', "", printed)
    return re.sub(
        r"-?\d+\.\d{7,}(e-\d+)?", lambda number: str(round(float(number[0]), 6) + 0), printed
    ).splitlines()
