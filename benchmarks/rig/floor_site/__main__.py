"""Sign a user in, print the cookie, and serve on the port that is given."""

import sys

import uvicorn
from django.contrib.auth import get_user_model
from django.core.asgi import get_asgi_application
from django.core.management import call_command
from django.test import Client

application = get_asgi_application()
call_command("migrate", verbosity=0)
client = Client()
client.force_login(get_user_model().objects.create(username="floor"))
print(f"sessionid={client.cookies['sessionid'].value}", flush=True)
uvicorn.run(application, port=int(sys.argv[1]), log_level="error", lifespan="off")
