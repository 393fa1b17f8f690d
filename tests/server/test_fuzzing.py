"""Whatever is sent, the server answers without a fault of its own."""

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from server.harness import OWNER, ok, refused

EXAMPLES = 12
# The first would open this machine to the network, and the second starts a study each time.
SPARED = ("/api/owner/sharing", "/api/fairness")


def test_schemathesis_finds_no_500(start):
    server = start()
    schema = schemathesis.openapi.from_dict(ok(server.http.get("/api/openapi.json")))
    operations = [found.ok() for found in schema.get_all_operations()]
    assert len(operations) > 30
    for operation in operations:
        if operation.path not in SPARED:
            fuzz(server, operation)


def fuzz(server, operation):
    # Real tables and a real token, or nearly every case would stop at a 404 or a 401.
    hosts = [server.open("Aino", {}, {}, wait=True), server.open("Aino", "Bo", "Cai")]

    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(
        st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode),
        st.sampled_from(hosts),
    )
    def check(case, host):
        if "table_id" in (case.path_parameters or {}):
            case.path_parameters["table_id"] = host.table
        answer = case.call(
            base_url=str(server.http.base_url),
            headers=OWNER | {"Authorization": f"Bearer {host.token}"},
        )
        assert answer.status_code < 500, answer.text
        if answer.status_code >= 400:
            refused(answer)

    check()
