"""SmolLM2 on llama.cpp, set up on first use and served on loopback."""

import contextlib
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

HERE = Path(__file__).parent
MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
LLAMA = "llama.cpp=9222=cpu*"


def _llama_server(cache):
    program = cache / "llama" / "bin" / "llama-server"
    if not program.exists():
        conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
        if conda is None:
            sys.exit("llama.cpp comes from conda-forge: install micromamba, mamba or conda first")
        create = [conda, "create", "-y", "-q", "-p", cache / "llama", "--override-channels"]
        subprocess.run([*create, "-c", "conda-forge", LLAMA], check=True)
    return program


def _weights(cache):
    gguf = cache / "smollm2.gguf"
    if not gguf.exists():
        from huggingface_hub import hf_hub_download

        for name in ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"):
            hf_hub_download(MODEL, name, local_dir=cache / "smollm2")
        draft = gguf.with_suffix(".part")
        convert = [sys.executable, HERE / "smollm2_to_gguf.py", cache / "smollm2", draft]
        subprocess.run(convert, check=True)
        draft.replace(gguf)
    return gguf


@contextlib.contextmanager
def serving(cache, port=0):
    """Yields the server's URL, and stops the server afterwards."""
    cache.mkdir(parents=True, exist_ok=True)
    command = [_llama_server(cache), "-m", _weights(cache), "--alias", "smollm2"]
    with socket.create_server(("127.0.0.1", port)) as probe:  # Fails if the port is taken.
        port = probe.getsockname()[1]
    command += ["--host", "127.0.0.1", "--port", str(port), "-c", "4096", "-np", "1", "--temp", "0"]
    command += ["--jinja", "--chat-template-file", HERE / "smollm2-tools.jinja"]
    url, log = f"http://127.0.0.1:{port}", cache / "server.log"
    with (
        log.open("wb") as output,
        subprocess.Popen(command, stdout=output, stderr=output) as server,
    ):
        try:
            for _ in range(240):
                with (
                    contextlib.suppress(OSError),
                    urllib.request.urlopen(f"{url}/health", timeout=5),
                ):
                    break
                if server.poll() is not None:
                    sys.exit(f"llama-server stopped: see {log}")
                time.sleep(0.5)
            else:
                sys.exit(f"llama-server did not become ready: see {log}")
            yield url
        finally:
            server.terminate()
